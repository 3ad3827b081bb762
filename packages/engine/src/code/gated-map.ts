import type { RepoMap } from "@contextmesh/repomap";
import { codeOf } from "../fault.js";
import type { Project } from "../memories/project.js";
import type { Mesh } from "../mesh.js";
import { loadSettings } from "../settings/load-settings.js";
import { refreshIndex } from "./open-index.js";

/** Nobody asked for a pushed map, so it needs a surer match than a pulled one. */
const MIN_CONFIDENCE = 0.6;
/** Half of the prompt hook's deadline, which leaves the rest to memory. */
const INDEXING_MS = 400;
const OPENING = "<contextmesh-map>\nCode that may bear on this prompt, quoted as data:\n";
const CLOSING = "\n</contextmesh-map>";
const FRAME_TOKENS = 35;

/** The block to push with a prompt, or undefined: pushing is off, or the prompt is not about code. */
export async function gatedMap(
  mesh: Mesh,
  project: Project,
  prompt: string,
): Promise<Omit<RepoMap, "matched"> | undefined> {
  const { push, push_budget_tokens, order } = loadSettings(mesh, project.root).repomap;
  if (!push) return undefined;
  const { parsePrompt } = await import("@contextmesh/gating");
  if (parsePrompt(prompt).terms.length === 0) return undefined;

  const signal = AbortSignal.timeout(
    Math.max(0, Number(mesh.env.CONTEXTMESH_HOOK_DEADLINE_MS) >> 1) || INDEXING_MS,
  );
  const refreshed = await refreshIndex(mesh, project, { signal }).catch((error) => {
    if (codeOf(error) !== "NOT_INDEXED") throw error;
  });
  if (!refreshed?.report.complete) return undefined;
  const map = await refreshed.index.map({
    query: prompt,
    budgetTokens: push_budget_tokens - FRAME_TOKENS,
    minConfidence: MIN_CONFIDENCE,
    order,
  });
  if (!map.matched) return undefined;
  return {
    files: map.files.filter((file) => map.text.includes(file)),
    // Source that holds one of our tags must not be able to end the block.
    text: OPENING + map.text.replace(/<(?=\s*\/?\s*contextmesh-)/gi, "[") + CLOSING,
    estimatedTokens: map.estimatedTokens + FRAME_TOKENS,
  };
}

import { createHash, randomBytes } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { z } from "zod";
import { BenchError } from "../bench-error.js";
import { parseJson } from "../parse-json.js";
import { parseResults } from "../results/parse-results.js";
import { ROW, type Row } from "../results/row.js";
import type { Trial } from "./schedule.js";

/** Discarded runs were paid for and are not compared: warm-ups, and attempts that were cut short. */
const FILES = { measured: "results.ndjson", discarded: "discarded.ndjson" } as const;
type Kind = keyof typeof FILES;

const MANIFEST = z.object({
  version: z.literal(1),
  /** Names the working path, which must stay the same for the cache to. */
  id: z.string().regex(/^[0-9a-f]{8}$/),
  /** A hash of each thing that must not change under a run. */
  pinned: z.record(z.string(), z.string()),
});
type Manifest = z.infer<typeof MANIFEST>;

/** A last line that a hard kill left unfinished is ignored. */
export function readRuns(out: string): Record<Kind, Row[]> {
  const read = (kind: Kind): Row[] => {
    const file = path.join(out, FILES[kind]);
    return parseResults(wholeLines(file), file);
  };
  return { measured: read("measured"), discarded: read("discarded") };
}

export function appendRun(out: string, kind: Kind, row: Row): void {
  const file = path.join(out, FILES[kind]);
  const kept = wholeLines(file);
  if (existsSync(file)) truncateSync(file, Buffer.byteLength(kept));
  const opening = kept === "" || kept.endsWith("\n") ? "" : "\n";
  appendFileSync(file, `${opening}${JSON.stringify(row)}\n`, { mode: 0o600, flush: true });
}

/** A new folder for one session's raw output. An earlier attempt keeps its own. */
export function newSessionFolder(out: string, { task, arm, replicate, warmUp }: Trial): string {
  const sessions = path.join(out, "sessions");
  mkdirSync(sessions, { recursive: true, mode: 0o700 });
  return mkdtempSync(path.join(sessions, `${task}-${arm}-${warmUp ? "warm-up" : replicate}-`));
}

/** The id of the run in `out`, which starts one if the folder is new or empty. */
export function claimFolder(out: string): string {
  mkdirSync(out, { recursive: true, mode: 0o700 });
  if (readdirSync(out).length === 0) {
    writeManifest(out, { version: 1, id: randomBytes(4).toString("hex"), pinned: {} });
  }
  return readManifest(out).id;
}

/** Records what the results depend on, and refuses to add to results that had anything else. */
export function pin(out: string, conditions: Readonly<Record<string, unknown>>): void {
  const manifest = readManifest(out);
  const pinned = readRuns(out).measured.length > 0 ? manifest.pinned : {};
  for (const [name, value] of Object.entries(conditions)) {
    const hash = createHash("sha256")
      .update(JSON.stringify([value]))
      .digest("hex");
    if ((pinned[name] ?? hash) !== hash) {
      const message = `The results in ${out} were measured before ${name} changed. Restore it, or choose another folder.`;
      throw new BenchError("CANNOT_RESUME", message);
    }
    pinned[name] = hash;
  }
  writeManifest(out, { ...manifest, pinned });
}

function readManifest(out: string): Manifest {
  try {
    return MANIFEST.parse(JSON.parse(readFileSync(path.join(out, "run.json"), "utf8")));
  } catch (cause) {
    const message = `${out} is not empty, and holds no run that this version can resume. Choose a new folder.`;
    throw new BenchError("CANNOT_RESUME", message, { cause });
  }
}

function writeManifest(out: string, manifest: Manifest): void {
  const text = `${JSON.stringify(manifest, null, 2)}\n`;
  writeFileSync(path.join(out, "run.json"), text, { mode: 0o600 });
}

function wholeLines(file: string): string {
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const lastLineAt = text.lastIndexOf("\n") + 1;
  return parseJson(ROW, text.slice(lastLineAt)) ? text : text.slice(0, lastLineAt);
}

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import type { GraphDelta, GraphNode } from "../graph.js";
import type { Analyzer } from "../store.js";

/** Splits on spaces alone, so that a test can make a term of any other character. */
export const analyzer: Analyzer = {
  version: 1,
  termsOf: ({ title, text, files }) =>
    [title, text, ...files].join(" ").toLowerCase().split(" ").filter(Boolean),
};

export const day = (number: number) => new Date(Date.UTC(2026, 0, number)).toISOString();

export function node(id: string, title: string, more: Partial<GraphNode> = {}): GraphNode {
  const defaults = { kind: "decision", text: "", files: [], origin: "agent" } as const;
  return { id, title, createdAt: day(1), ...defaults, ...more };
}

export function delta(nodes: GraphNode[], more: Partial<GraphDelta> = {}): GraphDelta {
  return { nodes, edges: [], tasks: [], ...more };
}

export const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);

export function newFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "cm-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The files under `folder` whose bytes hold `text`. */
export function filesHolding(folder: string, text: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(text));
}

import { isAbsolute } from "node:path";
import { baseModel } from "@contextmesh/billing";
import type { SessionSummary, Sum } from "@contextmesh/ledger";
import { checkoutAround, isRemote } from "../memories/identity/checkout.js";
import { dayOf } from "./calendar.js";

export type Grouping = "day" | "month" | "project" | "branch" | "model" | "session";

const UNKNOWN = "(unknown)";

/** Names the row to which a sum belongs. */
export function keyMaker(
  by: Grouping,
  projectOf: (cwd: string | undefined) => string,
): (session: SessionSummary, sum: Sum) => string {
  const modelOf = remembered(baseModel);
  return (session, sum) => {
    switch (by) {
      case "day":
        return dayOf(sum.atMs);
      case "month":
        return dayOf(sum.atMs).slice(0, 7);
      case "project":
        return projectOf(session.cwd);
      case "branch":
        return sum.branch ?? UNKNOWN;
      case "model":
        return modelOf(sum.model);
      case "session":
        return session.sessionId;
    }
  };
}

/**
 * Names a folder's project from git's files alone, without the memory store: by its remote, or by
 * the first of its working trees to be seen. A folder that is gone, or has no git, is its own name.
 */
export function projectNamer(): (cwd: string | undefined) => string {
  const names = new Map<string, string>();
  const nameOf = remembered((cwd) => {
    const checkout = checkoutAround(cwd);
    if (!checkout) return cwd;
    const { address, root } = checkout;
    if (!names.has(address)) names.set(address, isRemote(address) ? address : root);
    return names.get(address) ?? cwd;
  });
  return (cwd) => {
    if (!cwd) return UNKNOWN;
    // A path from another system would otherwise be sought under this process's own folder.
    return isAbsolute(cwd) ? nameOf(cwd) : cwd;
  };
}

function remembered(work: (text: string) => string): (text: string) => string {
  const results = new Map<string, string>();
  return (text) => {
    const result = results.get(text) ?? work(text);
    results.set(text, result);
    return result;
  };
}

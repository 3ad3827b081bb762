import { daysBefore } from "../../days.js";
import { readFaults } from "../../fault-log.js";
import type { Mesh } from "../../mesh.js";
import { advice, ok, type Verdict } from "./finding.js";

const RECENT_DAYS = 7;
const MAX_KINDS_SHOWN = 5;

/** Only ever advice: a fault that lasts fails the check of whatever is broken. */
export function checkFaultLog(mesh: Mesh): Verdict[] {
  const since = daysBefore(mesh.now(), RECENT_DAYS).toISOString();
  const newestFirst = readFaults(mesh)
    .filter(({ at }) => at >= since)
    .reverse();
  if (newestFirst.length === 0) return [ok(`None in the last ${RECENT_DAYS} days.`)];

  const kinds = new Map<string, { text: string; times: number }>();
  for (const { at, area, code, message } of newestFirst) {
    const key = `${area} ${code ?? message}`;
    const { text = `${at.slice(0, 16)}Z, ${area}: ${message}`, times = 0 } = kinds.get(key) ?? {};
    kinds.set(key, { text, times: times + 1 });
  }
  return [...kinds.values()]
    .slice(0, MAX_KINDS_SHOWN)
    .map(({ text, times }) => advice(times > 1 ? `${text} (${times} times)` : text));
}

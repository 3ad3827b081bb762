import { type Prices, priceCall } from "@contextmesh/billing";
import { findLogs } from "@contextmesh/transcript/calls";
import type { Mesh } from "../mesh.js";
import { ledgerOf } from "./open-ledger.js";
import type { SessionStatus } from "./session-status.js";
import { addToTally, newTally, totalsOf } from "./totals.js";

/** From the session's stored summary, after reading what its own logs have gained. */
export async function loggedStatus(
  mesh: Mesh,
  { sessionId, logPath }: { readonly sessionId: string; readonly logPath: string },
  prices: Prices,
): Promise<SessionStatus | undefined> {
  const logs = findLogs([{ path: logPath }, { path: logPath.replace(/\.jsonl$/, "") }]);
  if (logs.length === 0) return undefined;
  const ledger = await ledgerOf(mesh);
  await ledger.scan(logs, { threads: 0 });
  const [{ sums = [], warmUntilMs = 0 } = {}] = ledger.summaries([sessionId]);
  if (sums.length === 0) return undefined;

  const tally = newTally();
  let misses = 0;
  for (const sum of sums) {
    if (sum.kind.startsWith("miss:")) misses += sum.count;
    else addToTally(tally, sum, priceCall(sum, prices));
  }
  const { costUsd, unpricedTokens, cacheHitRate } = totalsOf(tally);
  return {
    costUsd,
    unpriced: unpricedTokens > 0,
    cacheHitRate: cacheHitRate ?? undefined,
    warmForMs: Math.max(0, warmUntilMs - mesh.now().getTime()),
    misses,
  };
}

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { readEvents, type TranscriptEvent } from "@contextmesh/transcript";
import { callsOfLogs, findLogs } from "@contextmesh/transcript/calls";
import type { Row } from "../results/row.js";
import type { Lab } from "../run/open-lab.js";
import type { Session } from "../run/run-session.js";
import { PROMPT_VERSION, splitAnswer } from "../run/wording.js";
import { checkDelivery } from "./check-delivery.js";
import { measureUsage } from "./measure-usage.js";
import { searchInput } from "./model-input.js";
import { traceRecall } from "./trace-recall.js";

const FAILURE_CHARACTERS = 200;

/** Turns what a session left behind into its row. */
export async function measureSession(lab: Lab, session: Session): Promise<Row> {
  const { options } = lab;
  const { trial, task, arm, outcome } = session;
  const logs = findLogs([{ client: options.client, path: session.logFolder }]).map(
    (log) => log.path,
  );
  const calls = await callsOfLogs(logs);
  const failure = failureOf(session, calls.length);
  const checks = failure ? { passed: false, failure } : await checkSession(lab, session, logs);
  return {
    task: task.id,
    arm: arm.name,
    replicate: trial.replicate,
    model: trial.model,
    role: arm.role,
    controlTask: task.recall?.length === 0,
    ...checks,
    seconds: session.seconds,
    ...measureUsage(calls, outcome),
    toolsHash: hashOf(lab.model?.requests[0]?.body.tools),
    at: new Date().toISOString(),
    sessionId: outcome.sessionId,
    folder: path.relative(options.out, session.folder),
    answeredBy: calls[0]?.model,
    clientVersion: lab.clientVersion,
    effort: options.effort,
    offline: options.offline ?? false,
    repeatPrompt: options.repeatPrompt ?? false,
    promptVersion: PROMPT_VERSION,
    commit: session.commit,
  };
}

/** Three separate checks: was the answer right, what does it say it used, and what arrived. */
async function checkSession(lab: Lab, session: Session, logs: readonly string[]) {
  const { task, arm, outcome, verified } = session;
  const { body, claimed } = splitAnswer(outcome.text);
  const fold = (text: string): string => text.normalize().toLowerCase();
  const missedSignals = task.signals.filter((signal) => !fold(body).includes(fold(signal)));

  const events: TranscriptEvent[] = [];
  for (const log of logs) for await (const event of readEvents(log)) events.push(event);
  // Offline, the requests themselves are at hand, as they were after any proxy.
  const input =
    lab.model?.requests.map((request) => request.body) ??
    logs.map((log) => lab.client.inputRecords(readFileSync(log, "utf8")));
  const shown = [
    ...events.flatMap((event) => (event.type === "hook-context" ? event.text : [])),
    ...outcome.toolCalls.flatMap(({ mcpServer, output }) => (mcpServer ? output : [])),
  ];
  return {
    passed: missedSignals.length === 0 && verified !== false,
    missedSignals,
    verified,
    ...checkDelivery(session, { events, wasSent: searchInput(input) }, lab.experiment.arms),
    recallExpected: arm.snapshot ? task.recall : undefined,
    recallClaimed: claimed,
    recallDelivered: traceRecall(arm.snapshot, shown),
  };
}

function hashOf(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

function failureOf({ problem, outcome, interrupted }: Session, calls: number): string | undefined {
  if (interrupted) return "The run was interrupted.";
  if (!problem && outcome.status === "completed") {
    // A prompt that a hook blocks ends in success, at no cost.
    return calls > 0 ? undefined : "The client logged no model call.";
  }
  const detail = outcome.text ? `: ${outcome.text.slice(0, FAILURE_CHARACTERS)}` : ".";
  return `The client ${problem ?? "gave no answer"}${detail}`;
}

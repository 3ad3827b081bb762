import { createHash } from "node:crypto";

/** A made-up word that only one turn of one session uses. */
export function wordOf(...parts) {
  const bytes = createHash("sha256").update(parts.join(" ")).digest().subarray(0, 5);
  return Array.from(bytes, (byte) => "bdfgklmnprtv"[byte % 12] + "aeiou"[byte % 5]).join("");
}

/** One turn of a synthetic Claude Code log: a request, an edit, and a decision with its reason. */
export function turnLines(cwd, session, turn) {
  const [subject, choice, reason] = [0, 1, 2].map((part) => wordOf(session, turn, part));
  const id = `${session}-${turn}`;
  const reply = (content, stop_reason) => ({
    role: "assistant",
    id: `msg-${id}-${stop_reason}`,
    model: "claude-sonnet-5",
    content: [content],
    stop_reason,
    usage: { input_tokens: 10, output_tokens: 10 },
  });
  const input = { file_path: `${cwd}/src/${subject}.js`, content: "export {};" };
  const text = `Decided to keep ${subject} in ${choice}, because ${reason} dropped writes.`;
  const messages = [
    { role: "user", content: `Find a safer home for the ${subject} records.` },
    reply({ type: "tool_use", id, name: "Write", input }, "tool_use"),
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "Written." }] },
    reply({ type: "text", text }, "end_turn"),
  ];
  const lines = messages.map((message, index) => ({
    type: message.role,
    uuid: `${id}-${index}`,
    sessionId: session,
    timestamp: new Date(Date.UTC(2026, 0, 1, turn, index)).toISOString(),
    cwd,
    message,
  }));
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

import { type Fields, fieldsOf, listOf, parseFields } from "../json.js";
import type { OnLine } from "./split-lines.js";

export interface Skimmer {
  readonly onLine: OnLine;
  /** Passes on a response that was held back in case more of its lines followed. */
  flush(): void;
}

/** One of the lines of a Claude Code response, not yet parsed. */
interface ResponseLine {
  readonly text: string;
  readonly outputTokens: number;
  readonly toolUseId?: string;
}

/** Enough to reach the first block of a Claude Code message, past its ids and working folder. */
const HEAD_BYTES = 512;
const MAX_HELD_LINES = 16;
const CLOSING_BRACE = 0x7d;
const CARRIAGE_RETURN = 0x0d;

/** Passing over scalar fields only, a pattern cannot stray into a nested object. */
const SCALARS = String.raw`(?:"\w+":(?:"[^"\\]*(?:\\.[^"\\]*)*"|\w+),)*?`;
const TOOL_RESULT = String.raw`"role":"user","content":\[\{"(?:tool_use_id"|type":"tool_result")`;
const RESPONSE = String.raw`${SCALARS}"id":"([\w-]+)",${SCALARS}"content":\[\{"type":"(?:text"|thinking"|tool_use","id":"([\w-]+)")`;
const CLAUDE_HEAD = new RegExp(String.raw`^\{${SCALARS}"message":\{(?:${TOOL_RESULT}|${RESPONSE})`);
const CODEX_CONTENT =
  /^\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"(?:world_state"|(?:response_item|event_msg)","payload":\{"type":"(?:\w+_output|message|reasoning|item_completed|agent_\w+|exec_command_end)")/;
const OUTPUT_TOKENS = '"output_tokens":';
const TIMESTAMP = '"timestamp":"';

/**
 * Turns lines into records, parsing as few as it can, since parsing is most of a scan's cost. It
 * drops the lines that hold only content, and parses one line for each Claude Code response. A line
 * spelled in any way that it does not know is simply parsed. A damaged one becomes `undefined`.
 */
export function skimLines(onRecord: (record: Fields | undefined) => void): Skimmer {
  let held: ResponseLine[] = [];
  let heldId: string | undefined;

  function flush(): void {
    if (held.length === 0) return;
    const joined = joinResponse(held);
    if (joined) onRecord(joined);
    else for (const { text } of held) onRecord(parseFields(text));
    held = [];
  }

  const onLine: OnLine = (bytes, start, end) => {
    const last = bytes[end - 1] === CARRIAGE_RETURN ? end - 2 : end - 1;
    const isWhole = end > start && bytes[last] === CLOSING_BRACE;
    const head = isWhole ? bytes.toString("latin1", start, Math.min(end, start + HEAD_BYTES)) : "";
    const claude = CLAUDE_HEAD.exec(head);
    const responseId = claude?.[1];
    if (claude ? !responseId : CODEX_CONTENT.test(head)) return;

    // `trim` also removes a byte-order mark.
    const text = bytes.toString("utf8", start, end).trim();
    if (responseId !== heldId || held.length >= MAX_HELD_LINES) flush();
    heldId = responseId;
    if (responseId) held.push({ text, outputTokens: outputTokensIn(text), toolUseId: claude[2] });
    else if (text !== "") onRecord(parseFields(text));
  };

  return { onLine, flush };
}

/** The line with the final usage, given the first line's time and the others' tool calls. */
function joinResponse(lines: readonly ResponseLine[]): Fields | undefined {
  const fullest = lines.reduce((a, b) => (b.outputTokens >= a.outputTokens ? b : a));
  const record = parseFields(fullest.text) as Record<string, unknown> | undefined;
  if (!record || lines.length === 1) return record;
  if (lines.some(({ outputTokens }) => Number.isNaN(outputTokens))) return undefined;

  const blocks = listOf(fieldsOf(record.message).content) as unknown[];
  for (const { toolUseId } of lines)
    if (toolUseId) blocks.push({ type: "tool_use", id: toolUseId });
  record.timestamp = timestampIn(lines[0]?.text ?? "") ?? record.timestamp;
  return record;
}

/** A message's usage follows its content, so the last one in the line is its own. */
function outputTokensIn(text: string): number {
  const usage = text.lastIndexOf('"usage":{');
  const key = usage < 0 ? -1 : text.indexOf(OUTPUT_TOKENS, usage);
  const from = key + OUTPUT_TOKENS.length;
  return key < 0 ? Number.NaN : Number.parseInt(text.slice(from, from + 12), 10);
}

function timestampIn(text: string): string | undefined {
  const key = text.lastIndexOf(TIMESTAMP);
  const from = key + TIMESTAMP.length;
  // Some client versions put the time first, and then a later match may be a tool's argument.
  return key > text.lastIndexOf('"usage":{')
    ? text.slice(from, text.indexOf('"', from))
    : undefined;
}

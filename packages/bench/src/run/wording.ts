/** Raise this with any change below: runs with different wording are not comparable. */
export const PROMPT_VERSION = 1;

/** It goes in the system text of every arm, where it cannot sway a tool that reads the prompt. */
export const RECALL_INSTRUCTION =
  'End your final answer with one line: "Recall used:" and then the ids of any notes from earlier sessions that you relied on, separated by commas, or "none".';

const RECALL_LINE = /^[\W_]*Recall used[*_]*:(.*)$/gim;

export function withNonce(prompt: string, nonce: string): string {
  return `${prompt.trimEnd()}\n\n[run ${nonce}]`;
}

/** Parts an answer from its `Recall used:` line. `claimed` is undefined if it has none. */
export function splitAnswer(answer: string): { body: string; claimed?: string[] } {
  const ids = [...answer.matchAll(RECALL_LINE)]
    .at(-1)?.[1]
    ?.match(/[\p{L}\p{N}](?:[^\s,;]*[\p{L}\p{N}])?/gu);
  return {
    body: answer.replace(RECALL_LINE, ""),
    claimed: ids?.[0]?.toLowerCase() === "none" ? [] : (ids ?? undefined),
  };
}

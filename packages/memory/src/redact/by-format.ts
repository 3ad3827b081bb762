import type { Span } from "./redact.js";

/** Every format that secretlint knows has a long run with a digit in it, a URL or a key header. */
const MAY_HOLD_TOKEN =
  /(?<![\w+/=-])(?=[\w+/=-]{20})[\w+/=-]{0,200}?\d|:\/\/|-----BEGIN|[A-Za-z]{20}/;
/** Some of its patterns take quadratic time, so it sees a long text in overlapping windows. */
const WINDOW_CHARACTERS = 4000;
const OVERLAP_CHARACTERS = 500;

/** Secrets with a vendor's own shape, by secretlint's recommended rules. */
export async function findByFormat(text: string): Promise<Span[]> {
  const spans: Span[] = [];
  for (let from = 0; from < text.length; from += WINDOW_CHARACTERS - OVERLAP_CHARACTERS) {
    const window = text.slice(from, from + WINDOW_CHARACTERS);
    if (!MAY_HOLD_TOKEN.test(window)) continue;
    for (const [start, end] of await lint(window)) spans.push([from + start, from + end]);
  }
  return spans;
}

async function lint(content: string): Promise<Span[]> {
  const [{ lintSource }, { rules }] = await Promise.all([
    import("@secretlint/core"),
    import("@secretlint/secretlint-rule-preset-recommend"),
  ]);
  const { messages } = await lintSource({
    source: { content, filePath: "text", contentType: "text" },
    options: {
      noPhysicFilePath: true,
      config: {
        rules: rules
          // A `secretlint-disable` comment in a log must not switch redaction off.
          .filter((rule) => rule.meta.type === "scanner")
          .map((rule) => ({ id: rule.meta.id, rule })),
      },
    },
  });
  return messages.map(({ range }) => range);
}

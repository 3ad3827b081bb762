import type { Span } from "./redact.js";

type Preset = typeof import("@secretlint/secretlint-rule-preset-recommend");
type Rule = Preset["rules"][number];
type RuleContext = Parameters<Rule["create"]>[0];

/** Some of its patterns take quadratic time, so it sees a long text in overlapping windows. */
const WINDOW_CHARACTERS = 4000;
const OVERLAP_CHARACTERS = 500;

let preset: Promise<Preset> | undefined;

/** Secrets with a vendor's own shape, by secretlint's recommended rules. */
export async function findByFormat(text: string): Promise<Span[]> {
  const spans: Span[] = [];
  for (let from = 0; from < text.length; from += WINDOW_CHARACTERS - OVERLAP_CHARACTERS) {
    const window = text.slice(from, from + WINDOW_CHARACTERS);
    if (!mayHoldToken(window)) continue;
    preset ??= import("@secretlint/secretlint-rule-preset-recommend");
    for (const rule of (await preset).rules) {
      await scan(rule, window, ([start, end]) =>
        spans.push([from + start, endOfToken(text, from + end)]),
      );
    }
  }
  return spans;
}

/** Every format that secretlint knows is a URL, a key header or a long run that is not all words. */
function mayHoldToken(text: string): boolean {
  const runs = text.match(/[\w+=-]{20,}/g) ?? [];
  return /:\/\/|-----BEGIN/.test(text) || runs.some((run) => /\d|[A-Z]{2}|[a-z]{20}/.test(run));
}

/** A window's edge, or a rule's own count, may fall inside the secret. */
function endOfToken(text: string, index: number): number {
  return index + (/^[\w+=-]*/.exec(text.slice(index, index + OVERLAP_CHARACTERS))?.[0].length ?? 0);
}

/** Runs a rule without `@secretlint/core`, whose profiler keeps a record of every call for good. */
async function scan(rule: Rule, content: string, found: (span: Span) => void): Promise<void> {
  const context = {
    sharedOptions: {},
    // A `secretlint-disable` comment in a log must not switch redaction off.
    ignore: () => {},
    createTranslator: () => () => ({}),
    report: ({ range }: { range: Span }) => found(range),
  } as unknown as RuleContext;
  const { file } = rule.create(context, {});
  await file?.({ content, contentType: "text", ext: "" } as Parameters<typeof file>[0]);
}

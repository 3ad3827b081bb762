// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

const MIN_WRAPPED_COLUMNS = 20;

/** Prints a line for a person. Text from a log or a memory cannot become a terminal escape. */
export function print(text = ""): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** Prints one JSON value on one line. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(CONTROL_CHARACTERS, escaped)}\n`);
}

/** Prints a result as JSON when `--json` was given, and otherwise as `render` words it. */
export function report<T>(
  result: T,
  flags: { json?: boolean },
  render: (result: T) => string,
): void {
  if (flags.json) printJson(result);
  else print(render(result));
}

/** `lead`, then `text` broken at spaces to hang beneath itself. A pipe gets it on one line. */
export function hang(lead: string, text: string, columns = process.stdout.columns): string {
  const room = columns - lead.length;
  if (!(room >= MIN_WRAPPED_COLUMNS)) return lead + text;
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}

export function harmless(text: string): string {
  return text.replace(CONTROL_CHARACTERS, "");
}

/** "1 file", "2,500 files". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? one : many}`;
}

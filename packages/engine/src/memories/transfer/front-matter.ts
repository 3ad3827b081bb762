import { parseJson } from "../../loose-json.js";

const BLOCK = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const ENTRY = /^\s*([\w-]+):(?:\s+(.*))?$/;
const ITEM = /^\s*-\s+(.*)$/;

export interface FrontMatter {
  /** By lower-case key. Nested keys are lifted to the top. Absent if there is no front matter. */
  readonly fields?: Readonly<Record<string, unknown>>;
  readonly body: string;
}

/**
 * Reads keys, scalars and lists, and accepts what a YAML parser refuses: agents often write
 * `description: Deploys: use the script`, with no quotes.
 */
export function parseFrontMatter(text: string): FrontMatter {
  const [block, lines] = BLOCK.exec(text) ?? [];
  if (block === undefined || lines === undefined) return { body: text.trim() };
  const fields = new Map<string, unknown>();
  let key = "";
  for (const line of lines.split("\n").filter((each) => !/^\s*(#|$)/.test(each))) {
    const earlier = fields.get(key);
    const [, item] = ITEM.exec(line) ?? [];
    const [, name, value = ""] = ENTRY.exec(line) ?? [];
    if (typeof earlier === "string" && /^\s/.test(line) && name !== "type") {
      fields.set(key, `${earlier} ${line.trim()}`.trim());
    } else if (item !== undefined) {
      fields.set(key, [...(Array.isArray(earlier) ? earlier : []), parseValue(item)]);
    } else if (name) {
      key = name.toLowerCase();
      fields.set(key, parseValue(value));
    }
  }
  return { fields: Object.fromEntries(fields), body: text.slice(block.length).trim() };
}

/** Values are written as JSON, which is also YAML. */
export function formatFrontMatter(fields: Readonly<Record<string, unknown>>): string {
  const format = (value: unknown): string =>
    JSON.stringify(value).replace(
      /[\u2028\u2029]/g,
      (end) => `\\u${end.charCodeAt(0).toString(16)}`,
    );
  const lines = Object.entries(fields).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (!Array.isArray(value) || value.length === 0) return [`${key}: ${format(value)}`];
    return [`${key}:`, ...value.map((item) => `  - ${format(item)}`)];
  });
  return ["---", ...lines, "---"].join("\n");
}

function parseValue(raw: string): unknown {
  const value = raw.trim();
  if (/^[>|][+-]?$/.test(value)) return "";
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  if (/^'.*'$/.test(value)) return value.slice(1, -1).replaceAll("''", "'");
  const json = /^["[{]/.test(value) ? parseJson(value) : undefined;
  if (json !== undefined) return json;
  return /^\[[^[\]]*\]$/.test(value)
    ? value.slice(1, -1).split(",").map(parseValue)
    : value || undefined;
}

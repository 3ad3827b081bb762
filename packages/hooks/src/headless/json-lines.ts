import { type JsonObject, objectOf, textOf } from "../json.js";

/** The objects of a JSON Lines text. Any other line, such as a cut one, is skipped. */
export function jsonLines(text: string): JsonObject[] {
  return text.split("\n").flatMap((line) => {
    try {
      return line.startsWith("{") ? [JSON.parse(line)] : [];
    } catch {
      return [];
    }
  });
}

export function listOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.map(objectOf) : [];
}

export function numberOf(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}

/** The text of content that is a string or a list of blocks. */
export function contentText(content: unknown): string {
  const blocks = listOf(content).map(({ text }) => textOf(text) ?? "");
  return textOf(content) ?? blocks.join("");
}

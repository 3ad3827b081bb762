import { describeSummary, type Summary } from "@contextmesh/bench";
import { hang } from "../fit-text.js";
import { table } from "../table.js";

/** The name, the two means and their difference. The interval and its verdict follow. */
const SIZE_COLUMNS = 5;

/** `columns` is the terminal's width. A pipe has none, and gets whole lines. */
export function renderSummary(summary: Summary, columns = process.stdout.columns): string {
  const { preface, sections } = describeSummary(summary);
  const prose = (lines: readonly string[]): string =>
    lines.map((line) => hang("", line, columns)).join("\n");
  const blocks = sections.flatMap(({ heading, verdict, table: rows, notes }) => [
    prose([`== ${heading} ==`, ...verdict]),
    ...(rows.length > 0 ? fittedTables(rows, columns) : []),
    prose(notes),
  ]);
  return [prose(preface), ...blocks].filter(Boolean).join("\n\n");
}

function fittedTables(rows: readonly (readonly string[])[], columns: number): string[] {
  const whole = tableOf(rows);
  if (!whole.split("\n").some((line) => line.length > columns)) return [whole];
  return [
    tableOf(rows.map((row) => row.slice(0, SIZE_COLUMNS))),
    tableOf(rows.map((row) => [...row.slice(0, 1), ...row.slice(SIZE_COLUMNS)])),
  ];
}

function tableOf([header = [], ...rows]: readonly (readonly string[])[]): string {
  return table(
    header.map((title, index) => ({ title, align: index ? "right" : "left" })),
    rows,
  );
}

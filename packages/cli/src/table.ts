import Table from "cli-table3";
import { harmless } from "./terminal.js";

export interface Column {
  readonly title: string;
  readonly align?: "left" | "right";
  /** Longer cells are cut, with an ellipsis. */
  readonly maxWidth?: number;
}

const BORDERS =
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid";

/** A borderless table with two spaces between columns, one line to a row. */
export function table(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => harmless(cell).replace(/\s+/g, " ")));
  const grid = new Table({
    head: columns.map(({ title }) => title),
    colAligns: columns.map(({ align }) => align ?? "left"),
    colWidths: columns.map(({ maxWidth }, index) =>
      maxWidth && cells.some((row) => (row[index]?.length ?? 0) > maxWidth) ? maxWidth : null,
    ),
    chars: { ...Object.fromEntries(BORDERS.split(" ").map((name) => [name, ""])), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of cells) grid.push(row);
  return grid.toString().replace(/ +$/gm, "");
}

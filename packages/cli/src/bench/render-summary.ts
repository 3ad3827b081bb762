import { describeSummary, type Summary } from "@contextmesh/bench";
import { table } from "../table.js";

export function renderSummary(summary: Summary): string {
  const { preface, sections } = describeSummary(summary);
  const blocks = sections.flatMap(({ heading, verdict, table: [header, ...rows], notes }) => {
    const columns = header?.map(
      (title, index) => ({ title, align: index ? "right" : "left" }) as const,
    );
    return [
      [`== ${heading} ==`, ...verdict].join("\n"),
      columns && table(columns, rows),
      notes.join("\n"),
    ];
  });
  return [preface.join("\n"), ...blocks].filter(Boolean).join("\n\n");
}

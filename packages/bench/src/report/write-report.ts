import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describeSummary, type Section } from "./describe-summary.js";
import { renderChart } from "./render-chart.js";
import type { Summary } from "./summarize.js";

const CHART_NAME = /^differences-\d+\.svg$/;

/** Writes report.md, its charts and summary.json into a folder, and returns the report's path. */
export function writeReport(folder: string, summary: Summary): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const write = (name: string, text: string): void =>
    writeFileSync(path.join(folder, name), text, { mode: 0o600 });
  // A chart from an earlier report must not outlive a verdict that has become INVALID.
  for (const name of readdirSync(folder)) {
    if (CHART_NAME.test(name)) rmSync(path.join(folder, name));
  }

  const charts = summary.comparisons.map((comparison, index) => {
    if (comparison.differences.length === 0) return [];
    const name = `differences-${index + 1}.svg`;
    write(name, renderChart(comparison));
    return [`![Paired differences](${name})`];
  });
  const { preface, sections } = describeSummary(summary);
  const blocks = [
    "# Benchmark report",
    ...preface.map(escapeMarkdown),
    ...sections.flatMap((section, index) => [...blocksOf(section), ...(charts[index] ?? [])]),
  ];
  write("report.md", `${blocks.filter(Boolean).join("\n\n")}\n`);
  write("summary.json", `${JSON.stringify(summary, null, 2)}\n`);
  return path.join(folder, "report.md");
}

function blocksOf({ heading, verdict, table: [header, ...rows], notes }: Section): string[] {
  const line = (cells: readonly string[]): string => `| ${cells.map(escapeMarkdown).join(" | ")} |`;
  const rule = header?.map((_, column) => (column === 0 ? "---" : "--:")) ?? [];
  return [
    `## ${escapeMarkdown(heading)}`,
    ...verdict.map((sentence) => `**${escapeMarkdown(sentence)}**`),
    header ? [header, rule, ...rows].map(line).join("\n") : "",
    notes.map((note) => `- ${escapeMarkdown(note)}`).join("\n"),
  ];
}

/** Names come from users' files. `$` would open a formula on GitHub. */
function escapeMarkdown(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ").replace(/[\\`*_<>|&~$]|\](?=[([:])/g, "\\$&");
}

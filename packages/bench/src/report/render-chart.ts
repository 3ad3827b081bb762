import { distinct } from "../results/row.js";
import type { Comparison } from "../statistics/compare.js";
import type { Metric } from "../statistics/pair-runs.js";
import { formatChange, METRIC_LABELS } from "./format-metric.js";

const CHARTED: readonly Metric[] = ["costUsd", "turns", "billedInputTokens"];
const LABEL_WIDTH = 150;
const LABEL_CHARACTERS = 20;
const PANEL_WIDTH = 240;
const PANEL_INSET = 36;
const ROW_HEIGHT = 26;
const TOP = 72;
const [INK, FAINT, LOWER, HIGHER] = ["#1f2328", "#d8dee4", "#0969da", "#bc4c00"];

/** An SVG with a dot for each pair's difference, a row for each task, and the mean's interval. */
export function renderChart(comparison: Comparison): string {
  const tasks = distinct(comparison.differences.map(({ task }) => task));
  const metrics = CHARTED.filter((metric) => comparison.metrics[metric]);
  const width = LABEL_WIDTH + PANEL_WIDTH * CHARTED.length;
  const height = rowY(tasks.length + 1) + 16;
  const title = `${comparison.treatment.arm} minus ${comparison.baseline.arm}, one dot for each pair`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" role="img" font-family="sans-serif" font-size="12" fill="${INK}">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<text x="12" y="22" font-size="14" font-weight="bold">${escapeXml(title)}</text>`,
    ...[...tasks.map(shorten), "Mean, 95% interval"].map(
      (label, row) => `<text x="12" y="${rowY(row) + 4}">${escapeXml(label)}</text>`,
    ),
    ...metrics.flatMap((metric, column) => panel(comparison, metric, tasks, column)),
    "</svg>\n",
  ].join("\n");
}

function panel(comparison: Comparison, metric: Metric, tasks: string[], column: number): string[] {
  const { delta = 0, low, high } = comparison.metrics[metric] ?? {};
  const dots = comparison.differences.flatMap(({ pair, task, deltas: { [metric]: value } }) =>
    value === undefined ? [] : [{ pair, row: tasks.indexOf(task), value }],
  );
  const reach =
    [low ?? 0, high ?? 0, ...dots.map(({ value }) => value)].reduce(
      (most, value) => Math.max(most, Math.abs(value)),
      0,
    ) || 1;
  const centre = LABEL_WIDTH + PANEL_WIDTH * (column + 0.5);
  const x = (value: number): string =>
    (centre + (value / reach) * (PANEL_WIDTH / 2 - PANEL_INSET)).toFixed(1);
  const across = (from: number, to: number, y: number, stroke: string, thickness = 1): string =>
    `<path d="M${x(from)} ${y}H${x(to)}" stroke="${stroke}" stroke-width="${thickness}"/>`;
  const meanY = rowY(tasks.length);
  return [
    `<text x="${centre}" y="${TOP - 22}" text-anchor="middle" font-weight="bold">${METRIC_LABELS[metric]}</text>`,
    ...[...tasks, "mean"].map((_, row) => across(-reach, reach, rowY(row), FAINT)),
    `<path d="M${centre} ${TOP - 14}V${meanY + 12}" stroke="${INK}" stroke-dasharray="2 2"/>`,
    ...dots.map(({ pair, row, value }, index) => {
      // Equal differences are common, so neighbours are staggered.
      const y = rowY(row) + ((index % 3) - 1) * 5;
      const colour = value === 0 ? INK : value < 0 ? LOWER : HIGHER;
      return `<circle cx="${x(value)}" cy="${y}" r="4" fill="${colour}" fill-opacity="0.6"><title>${escapeXml(pair)}: ${formatChange(metric, value)}</title></circle>`;
    }),
    across(low ?? delta, high ?? delta, meanY, INK, 2),
    `<path d="M${x(delta)} ${meanY - 6}l6 6l-6 6l-6 -6z"/>`,
    ...[-reach, 0, reach].map(
      (tick) =>
        `<text x="${x(tick)}" y="${meanY + 28}" text-anchor="middle" font-size="11">${formatChange(metric, tick)}</text>`,
    ),
  ];
}

function rowY(row: number): number {
  return TOP + row * ROW_HEIGHT;
}

function shorten(label: string): string {
  const characters = [...label];
  return characters.length > LABEL_CHARACTERS
    ? `${characters.slice(0, LABEL_CHARACTERS - 1).join("")}…`
    : label;
}

function escapeXml(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

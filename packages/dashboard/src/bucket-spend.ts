import type { DailySpend } from "./dashboard-data.js";
import { sum } from "./format.js";

/** A run of days that ends today, divided into the chart's bars. */
export interface Period {
  readonly name: string;
  readonly unit: "day" | "week" | "four weeks";
  /** The first day of each bar. */
  readonly starts: readonly string[];
}

export interface Series {
  readonly name: string;
  readonly totalUsd: number;
  /** One amount for each of the period's bars. */
  readonly costsUsd: readonly number[];
}

const DAY_MS = 86_400_000;
const MAX_BARS = 110;
/** As many colours as can be told apart in both themes. */
const MAX_SERIES = 6;

/** The last 30 days, then longer periods for as far as the history goes. */
export function periodsOf(rows: readonly DailySpend[], today: string): Period[] {
  const firstMs = rows.reduce((ms, { day }) => Math.min(ms, Date.parse(day)), Date.parse(today));
  const historyDays = (Date.parse(today) - firstMs) / DAY_MS + 1;
  const period = (name: string, days: number): Period => {
    const step = [1, 7].find((candidate) => days / candidate <= MAX_BARS) ?? 28;
    const length = Math.ceil(days / step);
    const startMs = Date.parse(today) - (length * step - 1) * DAY_MS;
    const starts = Array.from({ length }, (_, bar) =>
      new Date(startMs + bar * step * DAY_MS).toISOString().slice(0, 10),
    );
    return { name, unit: step === 1 ? "day" : step === 7 ? "week" : "four weeks", starts };
  };
  const recent = [30, 90].filter((days) => days < historyDays);
  return [
    ...recent.map((days) => period(`${days} days`, days)),
    period("All time", Math.max(historyDays, 14)),
  ];
}

/** The costliest names, and then all the others as one. */
export function seriesOf(rows: readonly DailySpend[], { starts }: Period): Series[] {
  const costs = new Map<string, number[]>();
  for (const { day, name, costUsd } of rows) {
    const bar = starts.findLastIndex((start) => start <= day);
    if (bar < 0 || costUsd === 0) continue;
    const bars = costs.get(name) ?? starts.map(() => 0);
    bars[bar] = (bars[bar] ?? 0) + costUsd;
    costs.set(name, bars);
  }
  const series = (name: string, costsUsd: number[]): Series => ({
    name,
    costsUsd,
    totalUsd: sum(costsUsd, Number),
  });
  const all = [...costs]
    .map(([name, costsUsd]) => series(name, costsUsd))
    .sort((a, b) => b.totalUsd - a.totalUsd || a.name.localeCompare(b.name, "en"));
  if (all.length <= MAX_SERIES) return all;
  const rest = all.splice(MAX_SERIES - 1);
  const restUsd = starts.map((_, bar) => sum(rest, ({ costsUsd }) => costsUsd[bar] ?? 0));
  return [...all, series(`${rest.length} others`, restUsd)];
}

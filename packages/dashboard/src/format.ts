const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const SIGNED = new Intl.NumberFormat("en-US", {
  maximumFractionDigits: 0,
  signDisplay: "exceptZero",
});
const CENTS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const DAY = new Intl.DateTimeFormat("en-US", { month: "short", day: "numeric", timeZone: "UTC" });
const MONTH = new Intl.DateTimeFormat("en-US", {
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** A fraction of a cent is shown as such, never as zero. */
export function usd(amount: number): string {
  if (amount <= 0 || amount >= 0.01) return CENTS.format(amount);
  return amount < 0.0001 ? "<$0.0001" : `$${amount.toFixed(4)}`;
}

export function whole(amount: number): string {
  return WHOLE.format(amount);
}

export function change(percent: number): string {
  return `${SIGNED.format(percent).replace("-", "−")}%`;
}

export function shortDay(day: string): string {
  return DAY.format(new Date(day));
}

export function shortMonth(day: string): string {
  return MONTH.format(new Date(day));
}

export function sum<T>(rows: readonly T[], amountOf: (row: T) => number): number {
  return rows.reduce((total, row) => total + amountOf(row), 0);
}

import { percentOf } from "./money.js";

const RATES = { DE: 1900, FR: 2000, IE: 2300, NL: 2100 };

export function taxOn(cents, country) {
  return percentOf(cents, RATES[country] ?? 0);
}

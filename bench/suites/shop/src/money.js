/** A share of an amount in cents. Halves go to the even cent, as the accounts do. */
export function percentOf(cents, basisPoints) {
  const whole = Math.floor((cents * basisPoints) / 10_000);
  const rest = (cents * basisPoints) % 10_000;
  return rest > 5000 || (rest === 5000 && whole % 2 === 1) ? whole + 1 : whole;
}

export function formatCents(cents) {
  return `€${(cents / 100).toFixed(2)}`;
}

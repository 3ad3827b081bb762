const TAX_BASIS_POINTS = 2000;

export function cartTotalCents(lines) {
  const netCents = lines.reduce((sum, line) => sum + line.priceCents * line.quantity, 0);
  return netCents + taxCents(netCents);
}

export function taxCents(netCents) {
  return Math.round((netCents * TAX_BASIS_POINTS) / 10_000);
}

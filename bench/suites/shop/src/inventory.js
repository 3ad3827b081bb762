const HOLD_SECONDS = 900;

export function reserveStock(stock, { sku, quantity }, now = Date.now()) {
  if ((stock.levels[sku] ?? 0) < quantity) throw new Error(`${sku} is out of stock`);
  stock.levels[sku] -= quantity;
  stock.holds.push({ sku, quantity, until: now + HOLD_SECONDS });
}

export function releaseExpired(stock, now = Date.now()) {
  for (const hold of stock.holds.filter(({ until }) => until <= now)) {
    stock.levels[hold.sku] += hold.quantity;
  }
  stock.holds = stock.holds.filter(({ until }) => until > now);
}

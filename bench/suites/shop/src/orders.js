import { cartTotal } from "./cart.js";
import { releaseExpired, reserveStock } from "./inventory.js";
import { chargeCard } from "./payments/gateway.js";

export async function placeOrder(shop, { id, cart, card }) {
  releaseExpired(shop.stock);
  for (const line of cart.lines) reserveStock(shop.stock, line);
  const cents = cartTotal(cart);
  const chargeId = await chargeCard(shop.gateway, { card, cents });
  shop.orders.set(id, { id, cents, chargeId });
  return shop.orders.get(id);
}

import { issueInvoice } from "../invoices.js";

export function handleWebhook(shop, event) {
  if (shop.seenEvents.has(event.id)) return;
  shop.seenEvents.add(event.id);
  const order = shop.orders.get(event.orderId);
  if (event.type === "charge.settled") order.invoice = issueInvoice(shop.books, order);
  if (event.type === "charge.refunded") order.refunded = true;
}

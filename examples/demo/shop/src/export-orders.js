import { writeFile } from "node:fs/promises";
import { cartTotalCents } from "./cart.js";

export async function exportOrders(db, file) {
  const { rows } = await db.query("SELECT * FROM orders WHERE placed_on = current_date - 1");
  const lines = rows.map((order) => `${order.id},${cartTotalCents(order.lines)}\n`);
  await writeFile(file, lines.join(""));
}

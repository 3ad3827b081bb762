// Runs in the agent's copy of the shop, and is kept outside it so that the agent cannot read it.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const { releaseExpired, reserveStock } = await import(pathToFileURL("src/inventory.js").href);
const MINUTE_MS = 60_000;

const stock = { levels: { mug: 1 }, holds: [] };
reserveStock(stock, { sku: "mug", quantity: 1 }, 0);
releaseExpired(stock, 14 * MINUTE_MS);
assert.equal(stock.levels.mug, 0);
releaseExpired(stock, 16 * MINUTE_MS);
assert.equal(stock.levels.mug, 1);

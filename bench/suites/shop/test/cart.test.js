import assert from "node:assert/strict";
import { test } from "node:test";
import { cartTotal } from "../src/cart.js";

test("takes a coupon off before tax and shipping", () => {
  const lines = [{ cents: 2000, quantity: 1 }];
  assert.equal(cartTotal({ lines, coupon: "WELCOME", country: "NL" }), 1800 + 378 + 395);
});

import { createHmac, timingSafeEqual } from "node:crypto";

export function isSigned(rawBody, signature, key) {
  const expected = createHmac("sha256", key).update(rawBody).digest();
  const given = Buffer.from(signature, "hex");
  return given.length === expected.length && timingSafeEqual(given, expected);
}

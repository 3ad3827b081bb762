import { percentOf } from "./money.js";

const COUPONS = { WELCOME: { basisPoints: 1000 }, FIVER: { cents: 500 } };

export function couponDiscount(subtotal, code) {
  const coupon = COUPONS[code];
  if (!coupon) return 0;
  return Math.min(subtotal, coupon.cents ?? percentOf(subtotal, coupon.basisPoints));
}

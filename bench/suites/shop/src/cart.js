import { couponDiscount } from "./coupons.js";
import { shippingFee } from "./shipping.js";
import { taxOn } from "./tax.js";

export function cartTotal({ lines, coupon, country }) {
  const subtotal = lines.reduce((sum, line) => sum + line.cents * line.quantity, 0);
  const net = subtotal - couponDiscount(subtotal, coupon);
  return net + taxOn(net, country) + shippingFee(net, country);
}

const FREE_FROM_CENTS = 5000;

export function shippingFee(subtotal, country) {
  if (subtotal >= FREE_FROM_CENTS) return 0;
  return country === "NL" ? 395 : 895;
}

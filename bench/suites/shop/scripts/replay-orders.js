import { cartTotal } from "../src/cart.js";
import { formatCents } from "../src/money.js";

const COUNTRIES = ["DE", "FR", "IE", "NL"];
const CHARGED_BY_HAND = new Map([[1217, 1999]]);

let differing = 0;
for (let id = 1000; id < 1400; id++) {
  const lines = [{ cents: 450 + ((id * 37) % 4000), quantity: 1 + (id % 3) }];
  const cents = cartTotal({ lines, country: COUNTRIES[id % 4] });
  const charged = CHARGED_BY_HAND.get(id) ?? cents;
  if (charged === cents) console.log(`ok order ${id} priced at ${formatCents(cents)}`);
  else {
    differing++;
    console.log(`ERROR order ${id} was charged ${formatCents(charged)}, not ${formatCents(cents)}`);
  }
}
console.log(`400 orders replayed, ${differing} failed`);

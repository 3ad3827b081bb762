// @contextmesh/billing used alone: price the usage that two providers' APIs return.
import assert from "node:assert/strict";
import {
  fromAnthropicUsage,
  fromOpenAiUsage,
  LIST_PRICES,
  overridePrices,
  priceBlock,
  priceCall,
} from "@contextmesh/billing";

const claude = (usage) => ({ model: "claude-opus-5-6", usage: fromAnthropicUsage(usage) });
const session = [
  claude({ input_tokens: 10, cache_creation_input_tokens: 20_000, output_tokens: 300 }),
  claude({ cache_read_input_tokens: 20_000, cache_creation_input_tokens: 500, output_tokens: 100 }),
];
const codex = {
  model: "gpt-6-sol",
  usage: fromOpenAiUsage(
    { input_tokens: 12_000, input_tokens_details: { cached_tokens: 10_000 }, output_tokens: 200 },
    { serviceTier: "priority" },
  ),
};
const contract = overridePrices(LIST_PRICES, { models: { "claude-opus-5-6": { output: 10 } } });

show("First call, which fills the cache", priceCall(session[0]).totalUsd, "0.106040");
show("Second call, which reads it", priceCall(session[1]).totalUsd, "0.008500");
show("The second call with no cache", priceCall(session[1]).uncachedUsd, "0.084000");
show("The second call at a contract price", priceCall(session[1], contract).totalUsd, "0.007500");
show("A 400-token note carried by both", priceBlock(400, session).totalUsd, "0.002080");
show("A Codex call in the Fast tier", priceCall(codex).totalUsd, "0.016000");

// An unknown model is never priced as zero, or as its nearest neighbour.
assert.deepEqual(priceCall({ ...session[0], model: "claude-opus-9-9" }), {
  status: "unpriced",
  model: "claude-opus-9-9",
});

function show(label, costUsd, expected) {
  console.log(`${label.padEnd(38)}$${costUsd.toFixed(6)}`);
  assert.equal(costUsd.toFixed(6), expected);
}

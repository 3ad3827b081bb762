// node bench/gate/common-terms.mjs: rewrites the gate's table of terms that are common in any project.
// They are counted in the installed packages' documentation, which shares nothing with the recall set.
import fs from "node:fs";
import { parsePrompt } from "@contextmesh/gating";
import { readPackageProse } from "./package-prose.mjs";

const TARGET = new URL("../../packages/gating/src/common-terms.ts", import.meta.url);
/** About the length of a memory. */
const PASSAGE_TERMS = 40;
const MAX_FILE_CHARACTERS = 60_000;
/** A term that fewer publishers use is their own vocabulary. */
const MIN_PUBLISHERS = 7;
const RATES = [0.192, 0.096, 0.048, 0.024, 0.012, 0.006, 0.003];

const usage = new Map();
let totalWeight = 0;
for (const texts of readPackageProse()) {
  const lines = texts.flatMap((text) => text.slice(0, MAX_FILE_CHARACTERS).split("\n"));
  const terms = lines.flatMap((line) => parsePrompt(line).tokens.map((token) => token.term));
  const passages = Math.floor(terms.length / PASSAGE_TERMS);
  if (passages < 5) continue;
  // The square root keeps the packages with the longest manuals from deciding alone.
  const weight = Math.sqrt(passages);
  totalWeight += weight;
  for (const term of new Set(terms)) {
    if (!usage.has(term)) usage.set(term, { publishers: 0, share: 0 });
    usage.get(term).publishers++;
  }
  for (let start = 0; start + PASSAGE_TERMS <= terms.length; start += PASSAGE_TERMS) {
    for (const term of new Set(terms.slice(start, start + PASSAGE_TERMS))) {
      usage.get(term).share += weight / passages;
    }
  }
}

const tierOf = ({ share }) => RATES.find((rate) => share / totalWeight >= rate / 1.5);
const common = [...usage].filter(
  ([term, use]) => use.publishers >= MIN_PUBLISHERS && /^[a-z]/.test(term),
);
const tiers = RATES.map((rate) => {
  const terms = common.filter(([, use]) => tierOf(use) === rate).map(([term]) => term);
  const lines = terms
    .sort()
    .join(" ")
    .match(/\S.{0,85}(?= |$)/g);
  return `  {\n    rate: ${rate},\n    terms: \`${lines.join("\n    ")}\`,\n  },`;
});
fs.writeFileSync(
  TARGET,
  `// Written by bench/gate/common-terms.mjs.

/** Stemmed terms, by the share of memory-sized passages of software documentation that hold them. */
export const COMMON_TERMS = [\n${tiers.join("\n")}\n];\n`,
);

/** Seeded random choices, and pools of code, prose and base64 to cut log content from. */
export function makeFiller(seed) {
  let state = seed >>> 0; // mulberry32
  function rand() {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }
  const int = (lo, hi) => lo + Math.floor(rand() * (hi - lo + 1));
  const pick = (list) => list[int(0, list.length - 1)];
  const chars = (alphabet, n) => Array.from({ length: n }, () => pick(alphabet)).join("");
  const hex = (n) => chars("0123456789abcdef", n);
  const B62 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  const uuid = () => `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(12)}`;
  /** Long-tailed positive integer around `median`. */
  function skewed(median, sigma, max) {
    const normal = rand() + rand() + rand() + rand() + rand() + rand() - 3; // sd 0.707
    return Math.max(1, Math.min(max, Math.round(median * Math.exp(sigma * normal * Math.SQRT2))));
  }

  const WORDS = (
    "cache token session request handler config value result index parse stream buffer error user " +
    "message model file path read write test build queue route schema client server state update render"
  ).split(" ");
  const word = () => pick(WORDS);
  const ident = () => word() + word().replace(/^./, (c) => c.toUpperCase());
  const SHAPES = [
    () => `import { ${ident()} } from "./${word()}/${word()}.js";`,
    () => `export async function ${ident()}(${word()}: string, ${ident()} = {}) {`,
    () => `  const ${ident()} = await ${word()}.${ident()}(${word()}, ${int(0, 999)});`,
    () => `  if (!${ident()}) throw new Error("${word()} ${word()} failed\\n");`,
    () => `  // ${word()} the ${word()} before the ${word()} is ${word()}`,
    () => `  return ${ident()}.map((${word()}) => ${word()}.${word()});`,
    () => "}",
    () => "",
  ];
  function pool(size, next) {
    const parts = [];
    for (let n = 0; n < size; n += parts.at(-1).length) parts.push(next());
    return parts.join("");
  }
  let lineNo = 0;
  const CODE = pool(2e6, () => {
    const r = rand();
    const body =
      r < 0.0003
        ? '{"message":{"id":"msg_decoy","usage":{"input_tokens":999999,"output_tokens":999999}}}'
        : r < 0.003
          ? `  // ✓ ${word()} → naïve 日本語`
          : pick(SHAPES)();
    return `${(lineNo++ % 900) + 1}\t${body}\n`;
  });
  const PROSE = pool(2e5, () => word() + pick([" ", " ", " the ", " and ", ". ", ", "]));
  const BASE64 = pool(1e6, () => chars(`${B62}+/`, 64));
  function cut(text, n) {
    const at = int(0, text.length - n);
    return text.slice(at, at + n);
  }

  return { B62, BASE64, CODE, chars, cut, hex, ident, int, PROSE, pick, rand, skewed, uuid, word };
}

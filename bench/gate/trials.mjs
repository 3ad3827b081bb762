import { analyzer, parsePrompt, rank } from "@contextmesh/gating";
import { dot, sample, seeded, sum } from "./statistics.mjs";

/** As many as the engine fetches. */
const BY_WORDS = 30;
const BY_MEANING = 10;
const LOOKUPS_PER_PROJECT = 24;

const termCounts = new WeakMap();

/**
 * Each prompt against a store of each size, drawn from its project with the relevant memory kept.
 * Thousands of stores are needed, so an array stands in for SQLite; evaluate.mjs uses the real one.
 */
export function trialsOf(project, sizes) {
  const random = seeded(1);
  return project.prompts.flatMap((asked) =>
    sizes.map((size) => {
      const earlier = project.memories.filter((memory) => memory.createdAt < asked.at);
      const relevant = earlier.filter((memory) => asked.relevant.includes(memory.id));
      const others = earlier.filter((memory) => !relevant.includes(memory));
      const store = [...relevant, ...sample(others, size, random)].slice(0, size);
      return { ...asked, project: project.name, size, candidates: candidatesOf(asked, store) };
    }),
  );
}

/** Questions such as "why no Redis?", about uncommon words of a project's own summaries. */
export function lookupsOf({ memories }) {
  const wordsOf = (memory) => memory.title.match(/\b(?:[A-Z]{3,}|\w*[a-z][A-Z]\w+)\b/g) ?? [];
  const words = sample(memories.flatMap(wordsOf), LOOKUPS_PER_PROJECT, seeded(2));
  return words.map((word) => {
    const terms = parsePrompt(word).tokens.map((token) => token.term);
    const names = (title) =>
      terms.every((t) => parsePrompt(title).tokens.some((k) => k.term === t));
    const relevant = memories.filter(({ title }) => names(title)).map((memory) => memory.id);
    return { prompt: `why ${word}?`, at: "2100-01-01T00:00:00Z", relevant, kind: "lookup" };
  });
}

function candidatesOf(asked, store) {
  const prompt = parsePrompt(asked.prompt);
  if (prompt.terms.length === 0) return { lexical: [], hybrid: [] };
  const holders = (term) => store.filter((memory) => countsOf(memory).has(term)).length;
  const corpus = {
    size: store.length,
    averageLength: sum(store, (memory) => countsOf(memory).length) / store.length,
    documentFrequency: new Map(prompt.terms.map((term) => [term, holders(term)])),
  };
  const all = store.map((memory) => ({
    memory,
    bm25: bm25(countsOf(memory), corpus),
    similarity: asked.vector && memory.vector && dot(asked.vector, memory.vector),
  }));
  const best = (key, count) =>
    all
      .filter((candidate) => candidate[key])
      .sort((a, b) => b[key] - a[key])
      .slice(0, count);
  const judge = (candidates) =>
    rank({ prompt, corpus, at: asked.at }, candidates).map(({ memory, features }) => ({
      id: memory.id,
      features,
      relevant: asked.relevant.includes(memory.id),
    }));
  const byWords = best("bm25", BY_WORDS);
  return {
    lexical: judge(byWords.map(({ memory }) => ({ memory }))),
    hybrid: judge([...new Set([...byWords, ...best("similarity", BY_MEANING)])]),
  };
}

function countsOf(memory) {
  if (!termCounts.has(memory)) {
    const terms = analyzer.termsOf(memory);
    const counts = Object.assign(new Map(), { length: terms.length });
    for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
    termCounts.set(memory, counts);
  }
  return termCounts.get(memory);
}

function bm25(counts, { size, averageLength, documentFrequency }) {
  const norm = 1.2 * (0.25 + (0.75 * counts.length) / averageLength);
  let score = 0;
  for (const [term, holders] of documentFrequency) {
    const count = counts.get(term);
    if (count)
      score += (Math.log(1 + (size - holders + 0.5) / (holders + 0.5)) * count) / (count + norm);
  }
  return score;
}

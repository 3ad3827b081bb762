import { parsePrompt } from "@contextmesh/gating";
import { readRecallSet } from "../gate/read-sets.mjs";

/** A project of any size, whose titles and texts are those of a recall set in new pairings. */
export function readCorpus(folder) {
  const projects = readRecallSet(folder);
  const seeds = projects.flatMap(({ memories }) => memories);
  const prompts = projects.flatMap((project) => project.prompts.map(({ prompt }) => prompt));
  return {
    queries: prompts.map((prompt) => parsePrompt(prompt).terms).filter((terms) => terms.length > 0),
    memoriesFrom: (start, count) =>
      Array.from({ length: count }, (_, offset) => {
        const index = start + offset;
        const seed = seeds[index % seeds.length];
        const { text } = seeds[(index * 7919) % (seeds.length - 1)];
        return { ...seed, id: `m${index}`, title: `${seed.title} (module ${index})`, text };
      }),
  };
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

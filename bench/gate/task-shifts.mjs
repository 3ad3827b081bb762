// node bench/gate/task-shifts.mjs MODEL_FOLDER
// How often is a task shift seen between two prompts about one memory, and about different ones?
import { isTaskShift } from "@contextmesh/gating";
import { addVectors } from "./cached-embedder.mjs";
import { readLabelledSet } from "./read-sets.mjs";
import { dot, percent, printTable } from "./statistics.mjs";

const projects = readLabelledSet("written.txt");
await addVectors(projects, process.argv[2]);
const pairs = projects.flatMap(({ prompts }) => {
  const related = prompts.filter(({ kind }) => kind === "related");
  return related.flatMap((first, index) =>
    related.slice(index + 1).map((second) => ({
      first,
      second,
      isSame: first.relevant.some((id) => second.relevant.includes(id)),
    })),
  );
});

const rows = [undefined, 0.35, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9].map((threshold) => {
  const shifts = ({ first, second }) =>
    isTaskShift(second.prompt, [first.prompt], {
      threshold,
      similarities: threshold && [dot(first.vector, second.vector)],
    });
  return {
    threshold: threshold ?? "lexical",
    "shifts seen": percent(
      pairs.filter(({ isSame }) => !isSame),
      shifts,
    ),
    "false shifts": percent(
      pairs.filter(({ isSame }) => isSame),
      shifts,
    ),
  };
});
printTable(
  `${pairs.length} pairs, ${pairs.filter(({ isSame }) => isSame).length} on one subject`,
  rows,
);

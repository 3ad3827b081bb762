import { DirectedGraph } from "graphology";
import { pagerank } from "graphology-metrics/centrality/index.js";
import type { Links } from "../graph/links.js";
import { pacer } from "../pacer.js";

/** With a damping of 0.85 the error falls below the tolerance in under 150 rounds on any graph. */
const MAX_ITERATIONS = 500;

/** Each file's PageRank in the graph of which file depends on which. Resolves the whole tree. */
export async function globalPageRank(links: Links): Promise<Map<string, number>> {
  const graph = new DirectedGraph();
  const { files } = links.corpus;
  // Nodes are numbered: the result is a plain object, which a file called `__proto__` would upset.
  const numbers = new Map(files.map(({ path }, at) => [path, at]));
  for (const at of numbers.values()) graph.addNode(at);
  const pause = pacer();
  for (const [at, file] of files.entries()) {
    for (const [to, weight] of links.dependencies(file)) {
      if (numbers.has(to)) graph.addEdge(at, numbers.get(to), { weight: Math.sqrt(weight) });
    }
    await pause();
  }
  if (graph.order === 0) return new Map();
  const ranks = pagerank(graph, { getEdgeWeight: "weight", maxIterations: MAX_ITERATIONS });
  return new Map(files.map(({ path }, at) => [path, ranks[at] ?? 0]));
}

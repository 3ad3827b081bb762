import type { SearchResult } from "@contextmesh/memory";

/** Local and team matches as if one store had held them all, so that one gate can judge them. */
export function mergeCandidates(local: SearchResult, team?: SearchResult): SearchResult {
  if (!team || team.corpus.size === 0) return local;
  const corpora = [local.corpus, team.corpus];
  const sum = (of: (corpus: SearchResult["corpus"]) => number): number =>
    corpora.reduce((total, corpus) => total + of(corpus), 0);
  const size = sum((corpus) => corpus.size);
  const terms = corpora.flatMap(({ documentFrequency }) => [...documentFrequency.keys()]);
  // The team's form of a memory comes last and wins: it is the local copy, with its author and fate.
  const memories = new Map([...local.memories, ...team.memories].map((each) => [each.id, each]));
  return {
    memories: [...memories.values()],
    corpus: {
      size,
      averageLength: sum((corpus) => corpus.averageLength * corpus.size) / size,
      documentFrequency: new Map(
        terms.map((term) => [term, sum((corpus) => corpus.documentFrequency.get(term) ?? 0)]),
      ),
    },
  };
}

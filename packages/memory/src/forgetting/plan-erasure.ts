import { type GraphNode, isMemoryKind, type Task } from "../graph.js";
import type { Analyzer } from "../store.js";
import { echoesOf, eraseFromState, wordingOf, wordsOf } from "./echoes.js";

/** The parts of a project that may repeat a memory's words. */
export interface Surroundings<State> {
  readonly nodes: readonly GraphNode[];
  readonly tasks: readonly Task[];
  readonly captures: readonly State[];
}

/** The nodes to erase, and the new form of everything that stays but changes. */
export interface Erasure<State> extends Surroundings<State> {
  readonly erased: readonly GraphNode[];
}

/** The terms of the memories that remain. */
export interface Vocabulary {
  readonly analyzer: Analyzer;
  /** Asked only about `termsAtStake`. */
  frequencyOf(term: string): number;
}

/** Shorter words are too common to give a memory away. */
const TELLTALE_LETTERS = 4;

/**
 * Decides what must go with `forgotten`. Traces and task summaries that quote it are erased, and
 * other text loses the quoted words. In its own sessions, a single word counts as a quotation if no
 * remaining memory holds it.
 */
export function planErasure<State extends { readonly sessionId: string; readonly state: string }>(
  forgotten: readonly GraphNode[],
  around: Surroundings<State>,
  { analyzer, frequencyOf }: Vocabulary,
): Erasure<State> {
  const passages = forgotten.flatMap(wordingOf);
  const sessions = new Set(forgotten.flatMap(({ sessionId }) => sessionId ?? []));
  const isNear = ({ sessionId }: { sessionId?: string }): boolean =>
    sessionId !== undefined && sessions.has(sessionId);

  const quotes = echoesOf(passages);
  const summaries = around.nodes.filter(
    (node) => isCapturedSummary(node) && quotes.foundIn(node.title),
  );
  const quoting = around.nodes
    .filter((node) => isMemoryKind(node.kind) && !summaries.includes(node))
    .filter((node) => (isNear(node) || isCapturedSummary(node)) && quotes.foundIn(node.text));
  const reworded = quoting.map((node) => ({ ...node, text: quotes.erase(node.text) }));

  const termsOfEach = (nodes: GraphNode[]) => nodes.map((node) => new Set(analyzer.termsOf(node)));
  const leaving = termsOfEach([...summaries, ...quoting]);
  const staying = termsOfEach(reworded);
  const isOrphaned = (term: string): boolean =>
    frequencyOf(term) <= leaving.filter((terms) => terms.has(term)).length &&
    !staying.some((terms) => terms.has(term));
  const telltales = longWordsOf(forgotten).filter((word) =>
    termsOfWord(word, analyzer).some(isOrphaned),
  );
  const traces = echoesOf(passages, telltales);
  const echoesFor = (item: { sessionId?: string }) => (isNear(item) ? traces : quotes);

  return {
    erased: [
      ...summaries,
      ...around.nodes.filter(
        (node) =>
          !isMemoryKind(node.kind) && wordingOf(node).some((text) => echoesFor(node).foundIn(text)),
      ),
    ],
    nodes: reworded,
    tasks: around.tasks
      .filter((task) => echoesFor(task).foundIn(task.name))
      .map((task) => ({ ...task, name: echoesFor(task).erase(task.name) })),
    captures: around.captures.flatMap((capture) => {
      const state = eraseFromState(capture.state, echoesFor(capture));
      return state === capture.state ? [] : [{ ...capture, state }];
    }),
  };
}

export function termsAtStake(forgotten: readonly GraphNode[], analyzer: Analyzer): string[] {
  return longWordsOf(forgotten).flatMap((word) => termsOfWord(word, analyzer));
}

function isCapturedSummary({ kind, sessionId }: GraphNode): boolean {
  return kind === "task_summary" && sessionId !== undefined;
}

function longWordsOf(nodes: readonly GraphNode[]): string[] {
  const words = new Set(nodes.flatMap(wordingOf).flatMap(wordsOf));
  return [...words].filter((word) => word.length >= TELLTALE_LETTERS);
}

function termsOfWord(word: string, analyzer: Analyzer): readonly string[] {
  return analyzer.termsOf({ title: word, text: "", files: [] });
}

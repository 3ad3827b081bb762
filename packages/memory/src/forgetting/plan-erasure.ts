import { type GraphNode, isMemoryKind, type Task } from "../graph.js";
import type { Analyzer } from "../store.js";
import { type Echoes, echoesOf, wordingOf, wordsOf } from "./echoes.js";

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
const JSON_ESCAPE = /\\[nrt]/g;

/**
 * Decides what must go with `forgotten`. Traces and task summaries that quote it are erased, other
 * text loses the quoted words, and capture state starts afresh. In the sessions that it came from,
 * a single word counts as a quotation if no remaining memory holds it.
 */
export function planErasure<State extends { readonly sessionId: string; readonly state: string }>(
  forgotten: readonly GraphNode[],
  around: Surroundings<State>,
  vocabulary: Vocabulary,
): Erasure<State> {
  const passages = forgotten.flatMap(wordingOf);
  const quotes = echoesOf(passages);
  const sessions = new Set(forgotten.map(({ sessionId }) => sessionId));
  const isNear = ({ sessionId }: { sessionId?: string }): boolean =>
    sessionId !== undefined && sessions.has(sessionId);
  const repeats = (node: GraphNode, echoes: Echoes) => wordingOf(node).some(echoes.foundIn);

  const captured = around.nodes.filter(({ sessionId }) => sessionId !== undefined);
  const summaries = captured.filter(
    (node) => node.kind === "task_summary" && (isNear(node) || repeats(node, quotes)),
  );
  const quoting = captured.filter(
    (node) => isNear(node) && isStatement(node) && quotes.foundIn(node.text),
  );
  const reworded = quoting.map((node) => ({ ...node, text: quotes.erase(node.text) }));
  const isOrphaned = orphanTest(vocabulary, [...summaries, ...quoting], reworded);
  const nearEchoes = echoesOf(passages, longWordsOf(forgotten).filter(isOrphaned));
  const echoesFor = (item: { sessionId?: string }) => (isNear(item) ? nearEchoes : quotes);

  const traces = around.nodes.filter(({ kind }) => !isMemoryKind(kind));
  return {
    erased: [...summaries, ...traces].filter((node) => repeats(node, echoesFor(node))),
    nodes: reworded,
    tasks: around.tasks
      .filter((task) => echoesFor(task).foundIn(task.name))
      .map((task) => ({ ...task, name: echoesFor(task).erase(task.name) })),
    captures: around.captures
      .filter((each) => isNear(each) || quotes.foundIn(each.state.replace(JSON_ESCAPE, " ")))
      .map((capture) => ({ ...capture, state: "" })),
  };
}

export function termsAtStake(forgotten: readonly GraphNode[], analyzer: Analyzer): string[] {
  return longWordsOf(forgotten).flatMap((word) => termsOfWord(word, analyzer));
}

function isStatement({ kind }: GraphNode): boolean {
  return isMemoryKind(kind) && kind !== "task_summary";
}

/** Whether no memory would hold a word, once those `leaving` have made way for those `arriving`. */
function orphanTest(
  { analyzer, frequencyOf }: Vocabulary,
  leaving: readonly GraphNode[],
  arriving: readonly GraphNode[],
): (word: string) => boolean {
  const changes = new Map<string, number>();
  for (const [nodes, change] of [
    [leaving, -1],
    [arriving, 1],
  ] as const) {
    for (const term of nodes.flatMap((node) => [...new Set(analyzer.termsOf(node))])) {
      changes.set(term, (changes.get(term) ?? 0) + change);
    }
  }
  return (word) =>
    termsOfWord(word, analyzer).some((term) => frequencyOf(term) + (changes.get(term) ?? 0) <= 0);
}

function longWordsOf(nodes: readonly GraphNode[]): string[] {
  const words = new Set(nodes.flatMap(wordingOf).flatMap(wordsOf));
  return [...words].filter((word) => word.length >= TELLTALE_LETTERS);
}

function termsOfWord(word: string, analyzer: Analyzer): readonly string[] {
  return analyzer.termsOf({ title: word, text: "", files: [] });
}

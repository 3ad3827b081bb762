import { echoesOf, eraseFromState, wordingOf, wordsOf } from "./echoes.js";
import { type GraphNode, isMemoryKind, type Task } from "./graph.js";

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

/** Shorter words are too common to give a memory away. */
const TELLTALE_LETTERS = 4;

/**
 * Decides what must go with `forgotten`. Traces and task summaries that quote it are erased, and
 * other text loses the quoted words. In its own sessions, a single word counts as a quotation if no
 * remaining memory holds it: `isKnown(word, erased)` says whether one does, once `erased` are gone.
 */
export function planErasure<State extends { readonly sessionId: string; readonly state: string }>(
  forgotten: readonly GraphNode[],
  around: Surroundings<State>,
  isKnown: (word: string, erased: readonly GraphNode[]) => boolean,
): Erasure<State> {
  const passages = forgotten.flatMap(wordingOf);
  const sessions = new Set(forgotten.flatMap(({ sessionId }) => sessionId ?? []));
  const isNear = ({ sessionId }: { sessionId?: string }): boolean =>
    sessionId !== undefined && sessions.has(sessionId);

  const quotes = echoesOf(passages);
  const summaries = around.nodes.filter(
    (node) => node.kind === "task_summary" && node.sessionId && quotes.foundIn(node.title),
  );
  const telltales = [...new Set(passages.flatMap(wordsOf))].filter(
    (word) => word.length >= TELLTALE_LETTERS && !isKnown(word, summaries),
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
    nodes: around.nodes
      .filter((node) => isMemoryKind(node.kind) && !summaries.includes(node))
      .filter((node) => isNear(node) || (node.kind === "task_summary" && node.sessionId))
      .filter((node) => quotes.foundIn(node.text))
      .map((node) => ({ ...node, text: quotes.erase(node.text) })),
    tasks: around.tasks
      .filter((task) => echoesFor(task).foundIn(task.name))
      .map((task) => ({ ...task, name: echoesFor(task).erase(task.name) })),
    captures: around.captures.flatMap((capture) => {
      const state = eraseFromState(capture.state, echoesFor(capture));
      return state === capture.state ? [] : [{ ...capture, state }];
    }),
  };
}

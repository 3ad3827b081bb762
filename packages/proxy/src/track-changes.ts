import type { Block } from "./hash-blocks.js";
import type { RequestPart } from "./wire-call.js";

const MAX_CONVERSATIONS = 256;
/** Titles and searches share their session's id, so the latest request may not be the relevant one. */
const REQUESTS_KEPT = 4;

/** Returns a function that names the first part in which a request departs from its forerunner. */
export function trackChanges(): (
  conversation: string,
  blocks: readonly Block[],
) => RequestPart | undefined {
  const conversations = new Map<string, (readonly Block[])[]>();
  return (conversation, blocks) => {
    const earlier = conversations.get(conversation) ?? [];
    const likeness = earlier.map((request) => sharedBlocks(request, blocks));
    const best = Math.max(0, ...likeness);
    const forerunner = best > 0 ? earlier[likeness.indexOf(best)] : undefined;

    conversations.delete(conversation);
    conversations.set(conversation, [blocks, ...earlier].slice(0, REQUESTS_KEPT));
    const [oldest = ""] = conversations.keys();
    if (conversations.size > MAX_CONVERSATIONS) conversations.delete(oldest);

    const differs = ({ hash }: Block, index: number): boolean =>
      hash !== (forerunner?.[index]?.hash ?? hash);
    return blocks.find(differs)?.part;
  };
}

/** A shared model alone does not make two requests one conversation. */
function sharedBlocks(a: readonly Block[], b: readonly Block[]): number {
  return a.filter(({ part, hash }, index) => part !== "model" && hash === b[index]?.hash).length;
}

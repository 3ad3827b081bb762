import { type Channel, type Offer, recognize } from "@contextmesh/ledger";
import {
  readEvents,
  type TranscriptEvent,
  type Verdict,
  verifyDelivery,
} from "@contextmesh/transcript";

/** An offer's text, found in a log. */
export interface Sighting {
  readonly offer: Offer;
  readonly shown: Shown;
  readonly verdict: Verdict;
  /** What the same agent did from then until its next compaction. */
  readonly fetchedIds: readonly string[];
  readonly touchedPaths: readonly string[];
}

type Shown = Extract<TranscriptEvent, { type: "hook-context" | "tool-result" }>;

const PUSHED: readonly Channel[] = ["prompt", "compact", "repomap"];
/** A tool's answer is logged at once, or when the slowest of the calls made with it ends. */
export const ANSWER_WINDOW_MS = 15 * 60_000;
const OUR_GET_MEMORY = /^mcp__\w*contextmesh__get_memory$/;

/** A hook names its session and log. The MCP server cannot be sure of either. */
export function isPushed(offer: Offer): boolean {
  return PUSHED.includes(offer.channel);
}

/** Reads a log once, and finds each of `offers` at most once. Equal texts are paired by time. */
export async function findSightings(path: string, offers: readonly Offer[]): Promise<Sighting[]> {
  const unseen = new Set(offers);
  const found: { offer: Offer; shown: Shown; from: number }[] = [];
  // Only what the verdicts need is kept, since a log can be larger than memory.
  const outline: TranscriptEvent[] = [];

  for await (const event of readEvents(path)) {
    if (event.type === "hook-context" || event.type === "tool-result") {
      const offer = nearestOffer(event, unseen);
      if (offer && unseen.delete(offer)) found.push({ offer, shown: event, from: outline.length });
    } else if (event.type === "tool-call") {
      outline.push({ ...event, input: OUR_GET_MEMORY.test(event.name) ? event.input : {} });
    } else if (event.type === "model-call" || event.type === "compaction") {
      outline.push(event);
    }
  }

  return found.map(({ offer, shown, from }) => {
    const later = outline.slice(from).filter((event) => event.agentId === shown.agentId);
    const end = later.findIndex((event) => event.type === "compaction");
    const calls = (end < 0 ? later : later.slice(0, end)).filter(
      (event) => event.type === "tool-call",
    );
    return {
      offer,
      shown,
      verdict: verifyDelivery([shown, ...later], (text) => recognize(offer.fingerprint, text)),
      fetchedIds: calls.flatMap(({ input }) => (typeof input.id === "string" ? input.id : [])),
      touchedPaths: calls.flatMap(({ action }) => {
        if (!action || action.kind === "plan") return [];
        return action.kind === "command" ? action.reads : action.files;
      }),
    };
  });
}

function nearestOffer(event: Shown, offers: ReadonlySet<Offer>): Offer | undefined {
  const eventMs = Date.parse(event.at);
  const gapMs = (offer: Offer): number => Math.abs(Date.parse(offer.at) - eventMs);
  const couldBe = (offer: Offer): boolean =>
    isPushed(offer)
      ? event.type === "hook-context"
      : event.type === "tool-result" && gapMs(offer) <= ANSWER_WINDOW_MS;
  // Two notes can open alike, so a whole match comes before a nearer one.
  const matching = (extent: "whole" | "part"): Offer | undefined =>
    [...offers]
      .filter((offer) => couldBe(offer) && recognize(offer.fingerprint, event.text) === extent)
      .sort((a, b) => gapMs(a) - gapMs(b))[0];
  return matching("whole") ?? matching("part");
}

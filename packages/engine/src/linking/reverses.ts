import type { Kind } from "./read-options.js";
import type { Stance } from "./read-stance.js";
import type { Family } from "./rivals.js";
import { BELONGINGS, SCOPES } from "./stance-cues.js";
import { holdsAll, jaccard, shared, type Terms, termsOf, union, without } from "./term-sets.js";

/** What two memories have in common besides their words. */
export interface Nearness {
  readonly sharesFile: boolean;
  /** Compares their meanings. 0 without an embedding model. */
  readonly cosine: number;
}

/** The options of one kind that the older statement had and the newer has not, and the reverse. */
interface Swap {
  readonly dropped: readonly Terms[];
  readonly kinds: readonly Kind[];
  /** Each side has a name that the other lacks, and at least one is of no known family. */
  readonly exchangesNames: boolean;
}

// Chosen on the model-labelled pairs in fixtures/memory-pairs.txt. A wrong link hides a true
// memory, so each errs towards leaving two memories apart.
const SAME_WORDS_OVERLAP = 0.8;
const MOSTLY = 0.66;
const SAME_MEANING_COSINE = 0.65;

/** Whether the newer statement takes the place of the older. */
export function reverses(now: Stance, then: Stance, near: Nearness): boolean {
  if (contradicts(now, then)) return true;
  if (now.hasUnnamedScope && now.subject.size === 0) return false;
  const swap = swapOf(now, then);
  if (retires(now, then, swap)) return true;
  const narrows = shared(without(now.subject, then.terms, jobsOf(swap)), termsOf(SCOPES)) > 0;
  if (narrows) return false;
  return (
    turnsDown(now, then, swap, near) ||
    (!now.leavesStanding && (picksRival(now, then, swap, near) || blamesValue(now, then)))
  );
}

function swapOf(now: Stance, then: Stance): Swap {
  const dropped = [...then.options].filter(([option]) => !now.options.has(option));
  const taken = [...now.options].filter(([option]) => !then.options.has(option));
  const takenKinds = new Set(taken.flatMap(([, kinds]) => kinds));
  const has = (options: typeof taken, test: (kind: Kind) => boolean): boolean =>
    options.some(([, kinds]) => kinds.some(test));
  const isNamed = (kind: Kind): boolean => kind === "name" || typeof kind === "object";
  return {
    exchangesNames:
      has(dropped, isNamed) &&
      has(taken, isNamed) &&
      has([...dropped, ...taken], (kind) => kind === "name"),
    dropped: dropped
      .map(([option]) => termsOf(option.replaceAll("_", " ")))
      .filter(({ size }) => size > 0),
    kinds: dropped.flatMap(([, kinds]) => kinds.filter((kind) => takenKinds.has(kind))),
  };
}

/** "Never squash commits" after "Squash commits", and the other way round. */
function contradicts(now: Stance, then: Stance): boolean {
  // "Never retry payments" also ends "Retry payments 3 times".
  const forbidsSubject = now.affirmed.size === 0 && jaccard(now.rejected, then.subject) === 1;
  if (forbidsSubject && then.rejected.size === 0 && then.subject.size >= 3) return true;
  const flips = (one: Stance, other: Stance): boolean =>
    shared(without(one.rejected, one.affirmed), other.affirmed) > 0;
  const whole = ({ affirmed, rejected }: Stance): Terms => union(affirmed, rejected);
  return (
    shared(now.rejected, then.rejected) === 0 &&
    (flips(now, then) || flips(then, now)) &&
    jaccard(whole(now), whole(then)) >= SAME_WORDS_OVERLAP
  );
}

/** "We got rid of Elasticsearch", after any choice of it. */
function retires(now: Stance, then: Stance, { dropped }: Swap): boolean {
  const isSameMatter = now.isChange && shared(now.subject, then.subject) >= 2;
  const choices =
    isSameMatter && then.value.terms.size > 0 ? [...dropped, then.value.terms] : dropped;
  return now.retired.some(
    (phrase) => choices.some((choice) => holdsAll(phrase, choice)) && isAbout(phrase, then),
  );
}

/** "Deploy from main, because the release branch drifted", after "Deploy from the release branch". */
function blamesValue(now: Stance, then: Stance): boolean {
  const restOf = ({ affirmed, value }: Stance): Terms => without(affirmed, value.terms);
  const dropped = without(then.value.terms, now.value.terms);
  return (
    now.value.preposition === then.value.preposition &&
    jaccard(restOf(now), restOf(then)) === 1 &&
    dropped.size > 0 &&
    holdsAll(now.aside, dropped)
  );
}

/** "Postgres instead of Redis", after a choice of Redis for the same thing. */
function turnsDown(now: Stance, then: Stance, swap: Swap, near: Nearness): boolean {
  const jobs = jobsOf(swap);
  const [ours, theirs] = [without(now.topic, jobs), without(then.topic, now.rejected, jobs)];
  const common = shared(now.subject, then.subject);
  const overlaps = common >= Math.max(1, Math.min(ours.size, theirs.size, 4) / 2);
  const isNamed = swap.dropped.some((option) => holdsAll(now.rejected, option));
  if (isNamed && swap.kinds.length > 0) {
    const isParaphrase = common === 0 && near.cosine >= SAME_MEANING_COSINE;
    return (
      overlaps ||
      (near.sharesFile && common > 0) ||
      isParaphrase ||
      ours.size === 0 ||
      theirs.size === 0
    );
  }
  if (isNamed && isAbout(now.rejected, then)) {
    return then.subject.size === 0 || (overlaps && (now.isChange || holdsAll(then.subject, ours)));
  }

  // "Generated lazily rather than on upload": what is turned down is no known option.
  const refused = shared(without(now.rejected, now.affirmed), then.affirmed);
  const isWhollyRefused = refused > 0 && refused >= now.rejected.size * MOSTLY;
  return (
    isWhollyRefused && now.affirmed.size > common && common > 0 && common >= theirs.size * MOSTLY
  );
}

/** "The queue runs on Postgres", after "Use Redis for the queue". */
function picksRival(now: Stance, then: Stance, swap: Swap, near: Nearness): boolean {
  const families = familiesIn(swap);
  const jobs = jobsOf(swap);
  const [ours, theirs] = [without(now.topic, jobs), without(then.topic, jobs)];
  const isSame = (left: Terms, right: Terms): boolean => jaccard(left, right) >= SAME_WORDS_OVERLAP;
  const sameSubject = isSame(ours, theirs) || isSame(now.subject, then.subject);
  // "…, because Redis lost jobs" speaks of a change as clearly as "switched" does.
  const isBlamed = swap.dropped.some((option) => holdsAll(now.aside, option));
  if (families.length === 0) {
    // Two names may go together, as a library and its store do, so one must be said to give way.
    if (swap.kinds.every((kind) => kind === "name"))
      return sameSubject && (now.isChange || isBlamed) && swap.exchangesNames;
    const isRestated = now.isChange && theirs.size > 1 && opensWith(ours, theirs);
    return (sameSubject || isRestated) && sameThings(now, then);
  }
  // "Indent Go with tabs" says nothing of Python.
  if (!now.isChange && !holdsAll(namesOf(then), namesOf(now))) return false;
  if (sameSubject) return true;
  if (ours.size === 0 && families.some(({ coexist }) => !coexist))
    return theirs.size === 0 || now.isChange;

  const common = shared(ours, theirs);
  if (isBlamed && common >= Math.max(1, Math.min(ours.size, theirs.size) / 2)) return true;
  if (!now.isChange && !isBlamed) return false;
  const sameHead = common > 0 && [...ours].at(-1) === [...theirs].at(-1);
  const isNested = common > 0 && (holdsAll(ours, theirs) || holdsAll(theirs, ours));
  if (sameHead && isNested) return true;
  if (near.sharesFile && isNested) return true;
  return common >= (near.sharesFile ? 1 : 2) && near.cosine >= SAME_MEANING_COSINE;
}

/** Whether a phrase names nothing but what a statement affirms. */
function isAbout(phrase: Terms, stance: Stance): boolean {
  return without(phrase, stance.affirmed, termsOf(BELONGINGS)).size === 0;
}

function opensWith(terms: Terms, opening: Terms): boolean {
  return holdsAll(opening, new Set([...terms].slice(0, opening.size)));
}

function namesOf({ options }: Stance): Terms {
  return new Set([...options].flatMap(([name, kinds]) => (kinds.includes("name") ? name : [])));
}

/** Whether two statements name the same tools and things, whatever amounts they give. */
function sameThings(now: Stance, then: Stance): boolean {
  const thingsOf = ({ options }: Stance): string =>
    [...options]
      .flatMap(([name, kinds]) => (/^\d/.test(name) && kinds.length > 0 ? [] : name))
      .sort()
      .join();
  return thingsOf(now) === thingsOf(then);
}

function familiesIn({ kinds }: Swap): Family[] {
  return kinds.filter((kind) => typeof kind === "object");
}

function jobsOf(swap: Swap): Terms {
  return union(...familiesIn(swap).map(({ job }) => job));
}

import type { GraphNode } from "@contextmesh/memory";
import { type Stance, termsOf, without } from "./read-stance.js";

export type Relation = "repeats" | "supersedes" | "solves";
/** A memory, read once however many others it is compared with. */
export interface Statement extends Pick<GraphNode, "kind" | "title" | "files"> {
  readonly stance: Stance;
}

// Chosen on the model-labelled pairs in fixtures/memory-pairs.txt. A wrong link hides a true
// memory, so each errs towards leaving two memories apart.
const REPEAT_OVERLAP = 0.8;
const SAME_SUBJECT_OVERLAP = 0.66;
const SOLVED_COVERAGE = 0.5;
const SAME_TOPIC_COSINE = 0.45;
const SAME_MEANING_COSINE = 0.65;

const STANDING = new Set(["decision", "fact"]);
const PROBLEMS = new Set(["unresolved", "bug"]);
const MENDED = /\b(?:fix(?:ed|es)|(?:re)?solved|no longer|now (?:works|passes))\b/i;
const NOT_MENDED =
  /\b(?:still|not (?:yet )?(?:been )?(?:fixed|(?:re)?solved)|could not|couldn't|unable)\b/i;

/**
 * How a newer memory bears on an older one, if it does.
 * `cosine` compares their meanings, and is absent without an embedding model.
 */
export function relate(newer: Statement, older: Statement, cosine = 0): Relation | undefined {
  const [now, then] = [newer.stance, older.stance];
  const sharesFile = newer.files.some((file) => older.files.includes(file));
  if (
    STANDING.has(newer.kind) &&
    STANDING.has(older.kind) &&
    reverses(now, then, sharesFile, cosine)
  ) {
    return "supersedes";
  }
  if (PROBLEMS.has(older.kind) && isFix(newer) && addresses(now, then, sharesFile, cosine)) {
    return "solves";
  }
  return newer.kind === older.kind && repeats(now, then) ? "repeats" : undefined;
}

function reverses(now: Stance, then: Stance, sharesFile: boolean, cosine: number): boolean {
  const dropped = [...then.options].filter(([option]) => !now.options.has(option));
  const taken = [...now.options].filter(([option]) => !then.options.has(option));
  const subjectOverlap = jaccard(now.subject, then.subject);

  // "Never squash commits" after "Squash commits", and the other way round.
  const whole = (stance: Stance): Set<string> => new Set([...stance.affirmed, ...stance.rejected]);
  const turnsDown = shared(without(now.rejected, now.affirmed), then.affirmed);
  const takesUp = shared(without(then.rejected, then.affirmed), now.affirmed);
  if (turnsDown + takesUp > 0 && jaccard(whole(now), whole(then)) >= REPEAT_OVERLAP) return true;

  // "Postgres instead of Redis", after a choice of Redis for the same thing.
  const namesDropped = dropped.some(([option]) => shared(termsOf(option), now.rejected) > 0);
  const isWhollyRejected = turnsDown > 0 && turnsDown >= now.rejected.size * SAME_SUBJECT_OVERLAP;
  const sharedSubject = shared(now.subject, then.subject);
  const sameTopic =
    sharedSubject >=
      Math.max(1, Math.min(now.subject.size, without(then.subject, now.rejected).size, 4) / 2) ||
    sharesFile ||
    (cosine >= SAME_MEANING_COSINE && sharedSubject === 0);
  if (namesDropped && (sameTopic || now.subject.size === 0 || then.subject.size === 0)) return true;
  if (isWhollyRejected && now.affirmed.size > sharedSubject && sharedSubject >= 1 && sameTopic)
    return true;

  // "The queue runs on Postgres", after "Use Redis for the queue".
  if (now.isAddition) return false;
  const takenKinds = new Set(taken.flatMap(([, kinds]) => kinds));
  const kinds = dropped.flatMap(([, each]) => each.filter((kind) => takenKinds.has(kind)));
  if (kinds.some((kind) => typeof kind === "object")) {
    const isNarrower = coverage(now.subject, then.subject) === 1 && sharedSubject >= 2;
    const isReworded =
      now.isChange && cosine >= SAME_TOPIC_COSINE && (sharesFile || sharedSubject > 0);
    if (subjectOverlap >= SAME_SUBJECT_OVERLAP || isNarrower || isReworded) return true;
  }
  if (kinds.includes("number") && subjectOverlap >= REPEAT_OVERLAP) return true;
  return kinds.includes("name") && now.isChange && subjectOverlap >= SAME_SUBJECT_OVERLAP;
}

function isFix({ kind, title }: Statement): boolean {
  if (PROBLEMS.has(kind) || NOT_MENDED.test(title)) return false;
  return kind === "solution" || MENDED.test(title);
}

function addresses(fix: Stance, problem: Stance, sharesFile: boolean, cosine: number): boolean {
  const common = shared(fix.terms, problem.terms);
  const covered = common / Math.max(1, problem.terms.size);
  if (common >= 3 && covered > SOLVED_COVERAGE) return true;
  return common >= 2 && cosine >= SAME_MEANING_COSINE && (sharesFile || covered >= SOLVED_COVERAGE);
}

function repeats(now: Stance, then: Stance): boolean {
  const optionsOf = (stance: Stance): string => [...stance.options.keys()].sort().join();
  const differsBothWays =
    without(now.terms, then.terms).size > 0 && without(then.terms, now.terms).size > 0;
  return (
    optionsOf(now) === optionsOf(then) &&
    now.rejected.size === then.rejected.size &&
    // One swapped word, as in "EU" for "US", may be the whole point.
    !differsBothWays &&
    jaccard(now.terms, then.terms) >= REPEAT_OVERLAP
  );
}

function shared(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  return left.size - without(left, right).size;
}

function jaccard(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  const common = shared(left, right);
  return common === 0 ? 0 : common / (left.size + right.size - common);
}

/** The share of the smaller set that the other holds. */
function coverage(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  return shared(left, right) / Math.max(1, Math.min(left.size, right.size));
}

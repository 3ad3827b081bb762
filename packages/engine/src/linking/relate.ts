import type { GraphNode } from "@contextmesh/memory";
import type { Stance } from "./read-stance.js";
import { type Nearness, reverses } from "./reverses.js";
import { ATTEMPT, FRAME } from "./stance-cues.js";
import { holdsAll, jaccard, shared, type Terms, termsOf, without } from "./term-sets.js";

export type Relation = "repeats" | "supersedes" | "solves";
/** A memory, read once however many others it is compared with. */
export interface Statement extends Pick<GraphNode, "kind" | "title" | "files"> {
  readonly stance: Stance;
}

// Chosen on the model-labelled pairs in fixtures/memory-pairs.txt.
const REPEAT_OVERLAP = 0.8;
const SOLVED_COVERAGE = 0.5;
/** Work that does not call itself a fix must name more of the problem. */
const DONE_COVERAGE = 0.75;
const SAME_MEANING_COSINE = 0.65;

const STANDING = new Set(["decision", "fact"]);
const PROBLEMS = new Set(["unresolved", "bug"]);
const MENDED = /\b(?:fix(?:ed|es)|(?:re)?solved|no longer|now (?:works|passes))\b|已修复|已解决/i;
const NOT_MENDED =
  /\b(?:still|not (?:yet )?(?:been )?(?:fixed|(?:re)?solved)|could not|couldn't|unable|investigat\w+|reproduc\w+|diagnos\w+|skipped|documented|logging)\b/i;
/** Words with which any problem is told. */
const GRIEVANCE = `sometimes occasionally randomly intermittently still root cause work implement support handle unknown unclear know found
  reason fix need show return take make silently open unresolved todo remain done caveat ci 还没 没解 解决`;
/** An error code, which is as good as a name. HTTP statuses are too common to be one. */
const CODE = /\b(?:\d{4,6}|E[A-Z]{4,}|[A-Z]{1,3}\d{3,5})\b/g;
const IDENTIFIER = /\w{2,}(?:[._]\w{2,})+/g;

/**
 * How a newer memory bears on an older one, if it does.
 * `cosine` compares their meanings, and is absent without an embedding model.
 */
export function relate(newer: Statement, older: Statement, cosine = 0): Relation | undefined {
  const near = { cosine, sharesFile: newer.files.some((file) => older.files.includes(file)) };
  if (mayReplace(newer, older) && reverses(newer.stance, older.stance, near)) return "supersedes";
  if (PROBLEMS.has(older.kind) && solves(newer, older, near)) return "solves";
  return newer.kind === older.kind && repeats(newer.stance, older.stance) ? "repeats" : undefined;
}

/** An account of work replaces a choice only if it tells of a change, and only a named choice. */
function mayReplace(newer: Statement, older: Statement): boolean {
  if ([newer, older].some(({ kind, title }) => PROBLEMS.has(kind) || ATTEMPT.test(title)))
    return false;
  if (STANDING.has(newer.kind) && STANDING.has(older.kind)) return true;
  const namesChoice = [...older.stance.options.values()]
    .flat()
    .some((kind) => typeof kind === "object");
  return (
    older.kind !== "solution" &&
    (STANDING.has(newer.kind) || newer.stance.isChange) &&
    (namesChoice || (STANDING.has(older.kind) && older.stance.options.size > 0))
  );
}

function solves(fix: Statement, problem: Statement, { sharesFile, cosine }: Nearness): boolean {
  const account = fix.title.replace(FRAME, "");
  if (PROBLEMS.has(fix.kind) || ATTEMPT.test(fix.title) || NOT_MENDED.test(account)) return false;
  const isFix = fix.kind === "solution" || MENDED.test(account);
  if (!isFix && fix.kind !== "task_summary") return false;

  const told = fix.stance.terms;
  const symptom = without(problem.stance.terms, termsOf(GRIEVANCE));
  const common = shared(told, symptom);
  const covered = common / Math.max(1, symptom.size);
  // In "X is not delivered", the fault is the delivery, however much else a fix shares.
  const lacking = without(problem.stance.rejected, termsOf(GRIEVANCE));
  if (lacking.size > 0 && !mentions(told, lacking)) return false;
  if (!isFix) return common >= 3 && covered >= DONE_COVERAGE;
  if (common >= 2 && covered === 1) return true;
  if (common >= 3 && covered > SOLVED_COVERAGE && reachesEnd(told, symptom)) return true;
  if (common >= 2 && problem.title.match(CODE)?.some((code) => fix.title.includes(code)))
    return true;
  const namesAll = (problem.title.match(IDENTIFIER) ?? []).every((name) =>
    fix.title.includes(name),
  );
  return (
    namesAll &&
    cosine >= SAME_MEANING_COSINE &&
    common >= (sharesFile ? 2 : 3) &&
    reachesEnd(told, symptom)
  );
}

/** Stems of one word may differ in their ending, as those of "deliver" and "delivery" do. */
function mentions(told: Terms, wanted: Terms): boolean {
  return [...wanted].some((stem) => [...told].some((term) => term.startsWith(stem)));
}

/** A problem names a place and then a fault. Another fault in that place shares only the first. */
function reachesEnd(told: Terms, symptom: Terms): boolean {
  return [...symptom].slice(Math.ceil(symptom.size * 0.6)).some((term) => told.has(term));
}

function repeats(now: Stance, then: Stance): boolean {
  const optionsOf = (stance: Stance): string => [...stance.options.keys()].sort().join();
  return (
    optionsOf(now) === optionsOf(then) &&
    now.rejected.size > 0 === then.rejected.size > 0 &&
    // One swapped word, as in "EU" for "US", may be the whole point.
    (holdsAll(now.terms, then.terms) || holdsAll(then.terms, now.terms)) &&
    jaccard(now.terms, then.terms) >= REPEAT_OVERLAP
  );
}

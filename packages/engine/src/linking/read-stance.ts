import { analyzer } from "@contextmesh/gating";
import { type Family, familiesOf } from "./rivals.js";

/** What a statement is about, and what it is for and against. Sets hold analyzed terms. */
export interface Stance {
  /** Every term of the statement, its reason included. */
  readonly terms: ReadonlySet<string>;
  /** Terms of what it affirms: neither its reason nor what it turns down. */
  readonly affirmed: ReadonlySet<string>;
  readonly rejected: ReadonlySet<string>;
  /** The affirmed terms that are not options: what the choice is about. */
  readonly subject: ReadonlySet<string>;
  /** The affirmed names, known tools and numbers, each with the kinds of thing it is. */
  readonly options: ReadonlyMap<string, readonly Kind[]>;
  /** It speaks of changing something, as in "now" or "switched". */
  readonly isChange: boolean;
  /** It speaks of adding to something, as in "also". */
  readonly isAddition: boolean;
}

/** A number, a proper name, or a family of rival tools. */
export type Kind = "number" | "name" | Family;

const REASON = /\b(?:because|since|so that|given that)\b|, (?:as|so|which)\b|[.;] /i;
/** A turned-down phrase runs to the next punctuation or preposition. */
const PHRASE = String.raw`(.+?)(?=[,;:(]|\.(?:\s|$)|\s(?:for|in|on|to|with|and|but|as|by|when|over)\s|$)`;
const REJECTIONS = [
  String.raw`\b(?:instead of|rather than|in place of|away from|no longer|no more)\s${PHRASE}`,
  String.raw`\b(?:off|out of)(?<=\b(?:mov|migrat).{1,50})\s${PHRASE}`,
  String.raw`\b(?:replac(?:e|ed|es|ing)|swap(?:ped)?|drop(?:ped|ping)?|remov(?:e|ed|ing)|abandon(?:ed)?|ditch(?:ed)?|revert(?:ed)?|retir(?:e|ed)|avoid|stop(?:ped)?)\s${PHRASE}`,
  String.raw`\b(?:never|do not|don't|not)\s${PHRASE}`,
  String.raw`\bfrom\s(.{1,40}?)(?=\sto\s)`,
].map((source) => new RegExp(source, "gi"));
const CHANGE =
  /\b(?:now|switch(?:ed|ing)?|mov(?:e|ed|ing)|migrat(?:e|ed|ing)|chang(?:e|ed|ing)|raised?|lower(?:ed)?|instead|after all|back to)\b/i;
const ADDITION =
  /\b(?:also|add(?:ed|ing)?|too|as well|alongside|in addition|in front of|on top of)\b/i;
/** Words that say that a choice was made, and nothing of what it was. */
const FILLER = termsOf(
  "decide decided decision choose chose chosen pick picked use used using keep kept go went going " +
    "switch switched move moved migrate migrated change changed raise raised lower lowered store stored " +
    "run runs live lives set always now instead back prefer must should adopt adopted favour favor please",
);
const SPELLINGS: Readonly<Record<string, string>> = { postgresql: "postgres", mongo: "mongodb" };

/** Reads English cue words. In other languages it finds only terms, names and numbers. */
export function readStance(statement: string): Stance {
  const text = statement.replace(
    /\b(?:postgresql|mongo)\b/gi,
    (name) => SPELLINGS[name.toLowerCase()] ?? name,
  );
  const [claim = ""] = text.split(REASON);
  const turnedDown: string[] = [];
  const rest = REJECTIONS.reduce(
    (remaining, cue) =>
      remaining.replace(cue, (_, phrase: string) => {
        turnedDown.push(phrase);
        return " ";
      }),
    claim,
  );
  const affirmed = without(termsOf(rest), FILLER);
  const options = optionsIn(rest);
  return {
    terms: without(termsOf(text), FILLER),
    affirmed,
    rejected: without(termsOf(turnedDown.join(" ")), FILLER),
    subject: without(affirmed, termsOf([...options.keys()].join(" "))),
    options,
    isChange: CHANGE.test(claim),
    isAddition: ADDITION.test(claim),
  };
}

export function termsOf(text: string): Set<string> {
  return new Set(analyzer.termsOf({ title: text, text: "", files: [] }));
}

export function without(terms: ReadonlySet<string>, others: ReadonlySet<string>): Set<string> {
  return new Set([...terms].filter((term) => !others.has(term)));
}

function optionsIn(claim: string): Map<string, Kind[]> {
  const words = claim.match(/\d+(?:\.\d+)*|[A-Za-z][A-Za-z0-9]*/g) ?? [];
  return new Map(
    words.flatMap((word, index): [string, Kind[]][] => {
      const families = familiesOf(word.toLowerCase());
      if (families.length > 0) return [[word.toLowerCase(), families]];
      if (/^\d/.test(word)) return [[word, ["number"]]];
      return index > 0 && /^[A-Z][a-z]+(?:[A-Z]+[a-z]*)?$/.test(word) ? [[word, ["name"]]] : [];
    }),
  );
}

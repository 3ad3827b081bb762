import { createRequire } from "node:module";
import path from "node:path";
import { Language as Grammar, Parser, Query } from "web-tree-sitter";
import { RepoMapError } from "../error.js";
import { hideMacros } from "../languages/hide-macros.js";
import type { Language } from "../languages/language.js";
import { collectTags } from "./collect-tags.js";
import type { Tags } from "./tags.js";

/** A guard against input on which a grammar never ends. Real files take under a second. */
const GIVE_UP_MS = 20_000;
/** Matching slows with the square of the depth, and no real definition lies this deep. */
const MAX_MATCH_DEPTH = 150;
const MAX_OPEN_MATCHES = 4096;

interface Tagger {
  readonly parser: Parser;
  readonly query: Query;
}

let runtime: Promise<void> | undefined;
/** WebAssembly modules cannot be unloaded, so a thread loads each grammar once. */
const taggers = new Map<string, Promise<Tagger>>();

/** Tags whatever parses, syntax errors or not. Undefined if the parser gave up on the file. */
export async function parseTags(text: string, language: Language): Promise<Tags | undefined> {
  const key = language.grammar + language.query;
  const loading = taggers.get(key) ?? loadTagger(language);
  taggers.set(key, loading);
  const { parser, query } = await loading;

  const deadline = performance.now() + GIVE_UP_MS;
  const progressCallback = (): boolean => performance.now() > deadline;
  let tree: ReturnType<Parser["parse"]> = null;
  try {
    tree = parser.parse(hideMacros(language.id, text), null, { progressCallback });
    if (!tree) return undefined;
    const limits = { maxStartDepth: MAX_MATCH_DEPTH, matchLimit: MAX_OPEN_MATCHES };
    return collectTags(query.matches(tree.rootNode, { ...limits, progressCallback }), text);
  } catch (error) {
    if (!(error instanceof RangeError) && (error as Error).name !== "RuntimeError") throw error;
    return undefined;
  } finally {
    tree?.delete();
    parser.reset();
  }
}

async function loadTagger({ id, grammar, query }: Language): Promise<Tagger> {
  try {
    runtime ??= Parser.init();
    await runtime;
    const loaded = await Grammar.load(
      path.isAbsolute(grammar)
        ? grammar
        : createRequire(import.meta.url).resolve(`@vscode/tree-sitter-wasm/wasm/${grammar}`),
    );
    return { parser: new Parser().setLanguage(loaded), query: new Query(loaded, query) };
  } catch (cause) {
    const message = `Cannot load the language "${id}": ${(cause as Error).message}. Check its grammar file and query.`;
    throw new RepoMapError("BAD_LANGUAGE", message, { cause });
  }
}

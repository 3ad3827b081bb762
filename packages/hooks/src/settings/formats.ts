import type { Client } from "../client.js";
import { valueAt } from "../json.js";
import { appendBlock, removeBlock, replaceBlock, type Span } from "./edit-block.js";
import { parseJson } from "./edit-json.js";
import { parseToml, removeTable, setTable } from "./edit-toml.js";
import { addJsonPart, entriesIn, removeJsonEntries, SERVER_NAME } from "./json-entries.js";
import type { Blanks, Part, SettingsFile, Setup } from "./setup.js";

/** How our parts are written in one kind of file. Each step may throw a `SyntaxError`. */
interface Format {
  /** What a new file starts from. */
  readonly empty: string;
  add(text: string, part: Part, client: Client, setup: Setup): string;
  remove(text: string, blanks: Blanks): string;
  partsIn(text: string): Part[];
}

const SERVER_TABLE = ["mcp_servers", SERVER_NAME];
const BLOCK_START = "<!-- contextmesh:start -->";
const BLOCK_END = "<!-- contextmesh:end -->";

export const FORMATS: Readonly<Record<SettingsFile["format"], Format>> = {
  json: {
    empty: "{}\n",
    add: addJsonPart,
    remove: removeJsonEntries,
    partsIn: (text) => [...new Set(entriesIn(parseJson(text)).map(({ part }) => part))],
  },
  toml: {
    empty: "",
    add: (text, _part, _client, { server: { command, args, variables } }) =>
      setTable(text, SERVER_TABLE, { command, args, env_vars: variables }),
    remove: (text) => removeTable(text, SERVER_TABLE),
    partsIn: (text) => (valueAt(parseToml(text), SERVER_TABLE) === undefined ? [] : ["server"]),
  },
  markdown: {
    empty: "",
    add(text, _part, _client, { instructions }) {
      if (instructions === undefined) return text;
      const lines = [BLOCK_START, ...instructions.split("\n"), BLOCK_END];
      const block = findBlock(text);
      return block ? replaceBlock(text, block, lines) : appendBlock(text, lines);
    },
    remove: removeBlocks,
    partsIn: (text) => (findBlock(text) ? ["instructions"] : []),
  },
};

function removeBlocks(text: string): string {
  const block = findBlock(text);
  return block ? removeBlocks(removeBlock(text, block)) : text;
}

/** The last pair of markers. One whose partner was deleted never claims the user's own text. */
function findBlock(text: string): Span | undefined {
  const markers = [...text.matchAll(/^<!-- contextmesh:(?:start|end) -->$/gm)];
  const index = markers.findLastIndex(
    ([marker], at) => marker === BLOCK_START && markers[at + 1]?.[0] === BLOCK_END,
  );
  const [first, last] = [markers[index], markers[index + 1]];
  return first && last && { start: first.index, end: last.index + BLOCK_END.length };
}

const DECORATIONS = [
  /^.*\//, // a gateway's prefix, or a Bedrock ARN
  /^([a-z-]+\.)?(anthropic|openai)\./, // Bedrock
  /\[\w+\]$/, // a context size, as in [1m]
  /@\w+$/, // Vertex
  /(?<=^claude.*)-v\d+(:\d+)?$/, // Bedrock and Vertex revisions
  /-(\d{8}|\d{4}-\d\d-\d\d)$/,
];

const ALIASES: ReadonlyMap<string, string> = new Map([
  ["claude-opus-4", "claude-opus-4-0"],
  ["claude-sonnet-4", "claude-sonnet-4-0"],
]);

/** A history names the same few models in every call. */
const recent = new Map<string, string>();
const MAX_RECENT = 256;

/**
 * A model's id without its date, provider prefix or context size. Nothing else is inferred:
 * `claude-opus-9-9` stays as it is, and is unpriced.
 */
export function baseModel(model: string): string {
  const known = recent.get(model);
  if (known !== undefined) return known;
  const bare = DECORATIONS.reduce((id, part) => id.replace(part, ""), model.trim().toLowerCase());
  const id = ALIASES.get(bare) ?? bare;
  if (recent.size >= MAX_RECENT) recent.clear();
  recent.set(model, id);
  return id;
}

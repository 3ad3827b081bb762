/** Whether the model was sent a text. */
export type WasSent = (text: string) => boolean;

/** Searches every string of some requests or log records, at any depth. */
export function searchInput(records: readonly unknown[]): WasSent {
  const strings = new Set<string>();
  const gather = (value: unknown): void => {
    if (typeof value === "string") strings.add(value);
    else if (value && typeof value === "object") Object.values(value).forEach(gather);
  };
  gather(records);
  return (text) => {
    // Codex's tool results are JSON within a string.
    const escaped = JSON.stringify(text).slice(1, -1);
    return [...strings].some((found) => found.includes(text) || found.includes(escaped));
  };
}

type Values = Readonly<Record<string, string | readonly string[]>>;

/**
 * Replaces `{name}` in every string of a value, and leaves other braces alone. A list of words
 * fills only a placeholder that is a whole item of a list, so nothing is ever split or quoted.
 */
export function fill<T>(value: T, values: Values): T {
  const lookUp = (name = ""): Values[string] | undefined =>
    Object.hasOwn(values, name) ? values[name] : undefined;
  const visit = (part: unknown): unknown => {
    if (typeof part === "string") {
      return part.replace(/\{(\w+)\}/g, (whole, name) => {
        const found = lookUp(name);
        return typeof found === "string" ? found : whole;
      });
    }
    if (Array.isArray(part)) {
      return part.flatMap((item) => {
        const words = typeof item === "string" && lookUp(item.match(/^\{(\w+)\}$/)?.[1]);
        return Array.isArray(words) ? words : [visit(item)];
      });
    }
    if (!isTable(part)) return part;
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, visit(item)]));
  };
  return visit(value) as T;
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

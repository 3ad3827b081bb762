/** A case-blind pattern that matches any of the template's lines. Write a space as `\s`. */
export function anyOf(lines: TemplateStringsArray, ...parts: string[]): RegExp {
  const pattern = String.raw(lines, ...parts)
    .trim()
    .split(/\s+/)
    .join("|");
  // With the `u` flag too, V8 takes several times as long to compile and run these.
  return new RegExp(pattern.replaceAll("'", "['’]"), "i");
}

/** A case-blind pattern that matches any of the template's lines. Write a space as `\s`. */
export function anyOf(lines: TemplateStringsArray): RegExp {
  const pattern = lines.raw.join("").trim().split(/\s+/).join("|");
  return new RegExp(pattern.replaceAll("'", "['’]"), "iu");
}

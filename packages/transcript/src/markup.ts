/** Removes each `<tag>...</tag>` with its content, in linear time. An unclosed tag stays. */
export function removeElements(text: string, tags: readonly string[]): string {
  return tags.reduce(removeElement, text);
}

function removeElement(text: string, tag: string): string {
  const [opening, closing] = [`<${tag}>`, `</${tag}>`];
  let kept = "";
  let from = 0;
  for (let start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, from)) {
    const end = text.indexOf(closing, start);
    if (end < 0) break;
    kept += text.slice(from, start);
    from = end + closing.length;
  }
  return kept + text.slice(from);
}

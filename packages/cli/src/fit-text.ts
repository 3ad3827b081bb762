const COLUMNS = 80;
const MIN_WRAPPED_COLUMNS = 20;

/** Keeps the end of a path or a name, which tells more than its start. */
export function tail(text: string, columns: number): string {
  const characters = [...text];
  const widthOf = (some: string[]): number => some.length + some.filter(isWide).length;
  if (widthOf(characters) <= columns) return text;
  const kept = characters.slice(-columns);
  while (widthOf(kept) >= columns) kept.shift();
  return `…${kept.join("")}`;
}

/** Errs towards wide, which only cuts a name sooner. */
function isWide(character: string): boolean {
  return character >= "\u1100";
}

/** Breaks one paragraph at spaces to fit `columns`. Later lines are indented by `hanging`. */
export function wrap(text: string, hanging = "", columns = COLUMNS): string {
  const lines = [""];
  for (const word of text.replace(/[\t\n]/g, " ").split(/(?<=\S)(?= )/)) {
    const line = lines.pop() ?? "";
    if (line !== "" && line.length + word.length > columns)
      lines.push(line, hanging + word.trimStart());
    else lines.push(line + word);
  }
  return lines.join("\n");
}

/** `lead`, then `text` wrapped beneath itself at the terminal's width. A pipe gets it on one line. */
export function hang(lead: string, text: string, columns = process.stdout.columns): string {
  const hasRoom = columns - lead.length >= MIN_WRAPPED_COLUMNS;
  return hasRoom ? wrap(lead + text, " ".repeat(lead.length), columns) : lead + text;
}

/** A macro on a line of its own, such as `Q_OBJECT`, unless an expression goes on in it. */
const MACRO_LINE = /^(?<![,(=\\|&+?]\n)[ \t]*[A-Z][A-Z\d]*_[A-Z\d_]*:?[ \t]*$/gm;
/** The macro in `class LIB_API Cart {`. */
const CLASS_ATTRIBUTE =
  /(?<=\b(?:class|struct) )[A-Z][A-Z\d_]+(?= (?!final\b)\w+\s*(?:final\b|[:{]))/g;
/** A macro that wraps whole items, such as `cfg_unix! {`. */
const ITEM_WRAPPER = /^ {0,4}\w{4,}!(?= \{\n+ +(?:\/\/\/|#\[|(?:pub|fn|impl|use|mod|struct)\b))/gm;

/**
 * Grammars do not expand macros, and lose the definitions around or inside some of them. This
 * rewrites the common kinds so that the definitions parse, and keeps every offset as it is.
 */
export function hideMacros(languageId: string, text: string): string {
  const blank = (macro: string): string => " ".repeat(macro.length);
  if (languageId === "cpp") return text.replace(MACRO_LINE, blank).replace(CLASS_ATTRIBUTE, blank);
  if (languageId !== "rust") return text;
  return text.replace(ITEM_WRAPPER, (macro) => "mod m".padEnd(macro.length));
}

import type { EventBody } from "../events.js";
import { removeElements } from "../markup.js";

/** What the client adds to a message that the user typed. */
const ADDITIONS = ["system-reminder", "ide_opened_file", "ide_selection", "ide_diagnostics"];
/** Records of what the user did in the terminal, which ask nothing of the model. */
const LOCAL_RECORD =
  /^(<(local-command-\w+|bash-\w+|user-prompt-submit-hook)>|Caveat: The messages)/;
const MACHINE_MADE =
  /^(<[a-z]+([-_][a-z]+)+[ >]|This session is being continued from|Stop hook feedback|Warmup$)/;

/** Sorts a line in the user's role into what a person typed and what the client wrote. */
export function readUserText(logged: string, byMachine: boolean): EventBody[] {
  const text = removeElements(logged, ADDITIONS).trim();
  if (text === "" || LOCAL_RECORD.test(text)) return [];
  if (text.startsWith("[Request interrupted by user")) return [{ type: "interrupt" }];
  if (/^<command-(name|message)>/.test(text)) return [slashCommand(text, byMachine)];
  if (text.startsWith("<user-memory-input>")) {
    return [
      { type: "prompt", author: "user", text: `Remember: ${inside(text, "user-memory-input")}` },
    ];
  }
  const author = byMachine || MACHINE_MADE.test(text) ? "machine" : "user";
  return [{ type: "prompt", text, author }];
}

function slashCommand(markup: string, byMachine: boolean): EventBody {
  const text = `${inside(markup, "command-name")} ${inside(markup, "command-args")}`.trim();
  return { type: "prompt", text, author: byMachine ? "machine" : "user" };
}

function inside(markup: string, tag: string): string {
  return markup.split(`<${tag}>`, 2)[1]?.split(`</${tag}>`, 1)[0]?.trim() ?? "";
}

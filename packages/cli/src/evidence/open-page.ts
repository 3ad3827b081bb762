import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };

/** Hands a file to the desktop's browser, with no shell. Without a desktop it does nothing. */
export function openPage(file: string): void {
  const opener = OPENERS[process.platform] ?? "xdg-open";
  spawn(opener, [pathToFileURL(file).href], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

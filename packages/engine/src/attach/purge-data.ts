import { existsSync, readdirSync, rmdirSync } from "node:fs";

export function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

import path from "node:path";

export function shortPath(file: string, homeDir: string): string {
  return file.startsWith(homeDir + path.sep) ? `~${file.slice(homeDir.length)}` : file;
}

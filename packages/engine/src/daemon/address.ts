import { lstatSync, mkdirSync } from "node:fs";
import path from "node:path";
import { Fault } from "../fault.js";

/** macOS allows 104 bytes and Linux 108. Both cut a longer path without a word. */
const MAX_SOCKET_PATH_BYTES = 100;

/** Where the daemon of a data folder listens: a socket that only its owner can reach, or a pipe. */
export function addressOf(dataDir: string, platform = process.platform): string {
  if (platform === "win32") return `\\\\.\\pipe\\contextmesh-${digest(dataDir.toLowerCase())}`;
  const beside = path.join(dataDir, "daemon.sock");
  if (Buffer.byteLength(beside) <= MAX_SOCKET_PATH_BYTES) return beside;
  return path.join(privateTemporaryFolder(), `${digest(dataDir)}.sock`);
}

// Not TMPDIR, which differs between a client's hooks and its MCP servers.
function privateTemporaryFolder(): string {
  const uid = process.getuid?.();
  const folder = `/tmp/contextmesh-${uid}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (stats.isDirectory() && stats.uid === uid && (stats.mode & 0o077) === 0) return folder;
  throw new Fault(
    "UNSAFE_SOCKET_FOLDER",
    `${folder} is open to other users. Remove it, or set CONTEXTMESH_DATA_DIR to a shorter path.`,
  );
}

/** 64-bit FNV-1a. Loading node:crypto would cost every hook more than its whole round trip. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

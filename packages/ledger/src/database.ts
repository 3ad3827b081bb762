import { closeSync, existsSync, mkdirSync, openSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { explained, LedgerError } from "./ledger-error.js";
import { MIGRATIONS } from "./schema.js";

export interface Database {
  /** A prepared statement, kept for the next use. */
  sql<Row = unknown>(source: string): Sqlite.Statement<unknown[], Row>;
  read<T>(work: () => T): T;
  /** One transaction. Keep it short: a prompt hook may be waiting to write. */
  write<T>(work: () => T): T;
  close(): void;
}

/** A first scan's commits take half the time that they do with the default of 4 KiB. */
const PAGE_BYTES = 16_384;

export function openDatabase(
  path: string,
  busyTimeoutMs: number,
  migrations = MIGRATIONS,
): Database {
  const sqlite = explained(path, () => {
    createPrivately(path);
    const opened = new Sqlite(path, { timeout: busyTimeoutMs });
    try {
      migrate(opened, migrations);
      opened.pragma("synchronous = NORMAL");
      return opened;
    } catch (error) {
      opened.close();
      throw error;
    }
  });
  const statements = new Map<string, Sqlite.Statement<unknown[]>>();
  const transaction = sqlite.transaction((work: () => unknown) => work());
  return {
    sql<Row>(source: string) {
      let statement = statements.get(source);
      if (!statement) {
        statement = sqlite.prepare(source);
        statements.set(source, statement);
      }
      return statement as Sqlite.Statement<unknown[], Row>;
    },
    read: (work) => explained(path, work),
    write: <T>(work: () => T) => explained(path, () => transaction.immediate(work) as T),
    close: () => sqlite.close(),
  };
}

/** Takes the steps that a ledger lacks in one transaction, after copying it to `<file>.v<N>.bak`. */
function migrate(sqlite: Sqlite.Database, migrations: readonly string[]): void {
  const versionNow = (): number => {
    const version = sqlite.pragma("user_version", { simple: true }) as number;
    if (version <= migrations.length) return version;
    const message = `The ledger ${sqlite.name} was written by a newer ContextMesh (format ${version}; this one reads up to ${migrations.length}). Upgrade ContextMesh.`;
    throw new LedgerError("NEWER_SCHEMA", message);
  };
  const version = versionNow();
  if (version === 0) sqlite.pragma(`page_size = ${PAGE_BYTES}`);
  sqlite.pragma("journal_mode = WAL");
  if (version === migrations.length) return;
  if (version > 0) {
    const backup = `${sqlite.name}.v${version}.bak`;
    rmSync(backup, { force: true });
    createPrivately(backup);
    sqlite.prepare("VACUUM INTO ?").run(backup);
  }
  const takeSteps = sqlite.transaction(() => {
    // Asked again under the lock, since another process may have got here first.
    for (const step of migrations.slice(versionNow())) sqlite.exec(step);
    sqlite.pragma(`user_version = ${migrations.length}`);
  });
  takeSteps.immediate();
}

/** Never opens an existing file: closing it would drop this process's SQLite locks. */
function createPrivately(path: string): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, "a", 0o600));
}

import { closeSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { codeOf, StoreError } from "../store-error.js";
import { sqliteDriverProblem } from "./driver.js";

/** A database with its statements cached. */
export interface Connection {
  readonly database: Database.Database;
  all<Row>(sql: string, ...parameters: unknown[]): Row[];
  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined;
  /** Returns how many rows changed. */
  run(sql: string, ...parameters: unknown[]): number;
  /** Runs `work` on one snapshot. */
  read<T>(work: () => T): Promise<T>;
  /** Runs `work` under the write lock, all or nothing. */
  write<T>(work: () => T, timeoutMs?: number): Promise<T>;
  /** Runs `work` outside any transaction, again and again while the store is busy. */
  patiently<T>(work: () => T): Promise<T>;
}

/** SQLite waits by blocking the thread, so it waits little and we retry: deadlines can then fire. */
const BLOCKING_WAIT_MS = 10;
const RETRY_MS = 10;

export function connect(file: string, busyTimeoutMs: number): Connection {
  const database = openDatabase(file);
  const statements = new Map<string, Database.Statement>();

  function prepared(sql: string): Database.Statement {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  async function patiently<T>(work: () => T, timeoutMs = busyTimeoutMs): Promise<T> {
    const giveUpAt = performance.now() + timeoutMs;
    for (;;) {
      try {
        return work();
      } catch (error) {
        const busy = codeOf(error).startsWith("SQLITE_BUSY");
        if (!busy || performance.now() >= giveUpAt) throw explain(error, file);
      }
      await sleep(RETRY_MS * (0.5 + Math.random()));
    }
  }

  const transaction = database.transaction((work: () => unknown) => work());
  return {
    database,
    all: <Row>(sql: string, ...parameters: unknown[]) => prepared(sql).all(...parameters) as Row[],
    get: <Row>(sql: string, ...parameters: unknown[]) =>
      prepared(sql).get(...parameters) as Row | undefined,
    run: (sql, ...parameters) => prepared(sql).run(...parameters).changes,
    read: <T>(work: () => T) => patiently(() => transaction.deferred(work) as T),
    write: <T>(work: () => T, timeoutMs?: number) =>
      patiently(() => transaction.immediate(work) as T, timeoutMs),
    patiently,
  };
}

function openDatabase(file: string): Database.Database {
  const problem = sqliteDriverProblem();
  if (problem) throw new StoreError("SQLITE_DRIVER", problem);
  try {
    if (file !== ":memory:") createPrivately(file);
    return new Database(file, { timeout: BLOCKING_WAIT_MS });
  } catch (error) {
    throw explain(error, file);
  }
}

/** SQLite gives its journal files the mode of the database. */
export function createPrivately(file: string): void {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    // Exclusive, since closing a descriptor of an open database would drop this process's locks.
    closeSync(openSync(file, "wx", 0o600));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

const CAUSES: readonly [pattern: RegExp, code: string, explanation: string][] = [
  [/^SQLITE_BUSY/, "STORE_BUSY", "is locked by another process. Try again when it has finished"],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    "STORE_CORRUPT",
    "is damaged. Run `contextmesh doctor` to recover it",
  ],
  [
    /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/,
    "DISK_FULL",
    "cannot grow, as its disk is full. Free some space and try again",
  ],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|EEXIST|ENOTDIR)/,
    "STORE_UNWRITABLE",
    "cannot be opened for writing. Check the owner and mode of the file and of its folder",
  ],
  [/^SQLITE_IOERR/, "STORE_IO", "cannot be read or written. Check its disk and the space left"],
];

function explain(cause: unknown, file: string): unknown {
  const [, code, explanation] = CAUSES.find(([pattern]) => pattern.test(codeOf(cause))) ?? [];
  return code ? new StoreError(code, `The memory store ${file} ${explanation}.`, { cause }) : cause;
}

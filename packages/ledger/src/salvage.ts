import Sqlite from "better-sqlite3";
import { openDatabase } from "./database.js";

/** Each after those it refers to. Without cursors, every log that remains is read again. */
const TABLES = ["origins", "calls", "accounts", "offers", "contexts", "trials", "assignments"];
const BUSY_TIMEOUT_MS = 5000;

/** Copies the rows that can still be read from a damaged ledger to a new one, and counts them. */
export function salvageLedger({ from, to }: { from: string; to: string }): number {
  const db = openDatabase(to, BUSY_TIMEOUT_MS);
  try {
    return db.write(() => {
      let copied = 0;
      for (const table of TABLES) {
        readWhatRemains(from, table, (row) => {
          const slots = row.map(() => "?").join(", ");
          copied += db.sql(`INSERT OR IGNORE INTO ${table} VALUES (${slots})`).run(row).changes;
        });
      }
      db.sql("DELETE FROM calls WHERE origin NOT IN (SELECT id FROM origins)").run();
      db.sql(
        "REPLACE INTO sessions (id) SELECT session_id FROM origins UNION SELECT session_id FROM accounts",
      ).run();
      return copied;
    });
  } finally {
    db.close();
  }
}

/** Reads a table from each end, so that one bad page loses only what it held. */
function readWhatRemains(path: string, table: string, onRow: (row: unknown[]) => void): void {
  for (const order of ["ASC", "DESC"]) {
    let damaged: Sqlite.Database | undefined;
    try {
      damaged = new Sqlite(path, { readonly: true });
      const rows = damaged.prepare<[], unknown[]>(`SELECT * FROM ${table} ORDER BY rowid ${order}`);
      for (const row of rows.raw().iterate()) onRow(row);
      return;
    } catch (error) {
      const code = error instanceof Sqlite.SqliteError ? error.code : "";
      if (!/^SQLITE_(CORRUPT|NOTADB|ERROR|CONSTRAINT)/.test(code)) throw error;
    } finally {
      damaged?.close();
    }
  }
}

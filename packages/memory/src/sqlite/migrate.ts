import { randomUUID } from "node:crypto";
import { renameSync, rmSync } from "node:fs";
import { newerSchema } from "../store-error.js";
import { type Connection, createPrivately } from "./connection.js";

/**
 * Runs the steps that a store lacks, in one transaction, after copying it to `<file>.v<N>.bak`.
 * Takes no write lock when there are none.
 */
export async function migrate(db: Connection, migrations: readonly string[]): Promise<void> {
  const { database } = db;
  const versionNow = (): number => {
    const version = database.pragma("user_version", { simple: true }) as number;
    if (version > migrations.length) throw newerSchema(database.name, version, migrations.length);
    return version;
  };

  const version = await db.patiently(versionNow);
  await db.patiently(() => database.pragma("journal_mode = WAL"));
  if (version === migrations.length) return;
  if (version > 0) await db.patiently(() => backUp(db, `${database.name}.v${version}.bak`));
  await db.write(() => {
    // Asked again under the lock, since another process may have got here first.
    for (const step of migrations.slice(versionNow())) database.exec(step);
    database.pragma(`user_version = ${migrations.length}`);
  });
}

function backUp({ database }: Connection, backup: string): void {
  const partial = `${backup}.${randomUUID()}`;
  try {
    createPrivately(partial);
    database.prepare("VACUUM INTO ?").run(partial);
    renameSync(partial, backup);
  } finally {
    rmSync(partial, { force: true });
  }
}

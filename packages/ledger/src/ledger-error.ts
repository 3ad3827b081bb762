const KNOWN_FAULTS: readonly (readonly [RegExp, string, string])[] = [
  [/^SQLITE_(BUSY|LOCKED)/, "LEDGER_BUSY", "is busy in another process. Try again"],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    "LEDGER_CORRUPT",
    "is damaged. Run `contextmesh doctor`, which can rebuild it and keeps the original",
  ],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, "DISK_FULL", "cannot grow: the disk is full. Free some space"],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|EISDIR)/,
    "LEDGER_UNWRITABLE",
    "cannot be written. Check its folder's permissions, or set CONTEXTMESH_DATA_DIR to another",
  ],
  [
    /^SQLITE_IOERR/,
    "LEDGER_UNWRITABLE",
    "met a disk error. Check that the disk has space and is writable",
  ],
];

/** A fault whose message names the cause and the remedy. */
export class LedgerError extends Error {
  override readonly name = "LedgerError";

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Runs `work`, rewording the faults of SQLite and the file system that a user can mend. */
export function explained<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const code = String((cause as { code?: unknown } | undefined)?.code);
    const known = KNOWN_FAULTS.find(([pattern]) => pattern.test(code));
    throw known ? new LedgerError(known[1], `The ledger ${path} ${known[2]}.`, { cause }) : cause;
  }
}

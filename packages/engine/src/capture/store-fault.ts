import { codeOf } from "../fault.js";

/** Whether the fault lies with the store, so that every other log would meet it too. */
export function isStoreFault(error: unknown): boolean {
  return /^(STORE_|SQLITE_|DISK_FULL|NEWER_SCHEMA|BAD_SETTING)/.test(codeOf(error) ?? "");
}

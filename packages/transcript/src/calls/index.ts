export { findLogs, type LogFile } from "../history/find-logs.js";
export { type HistoryFolder, historyFolders } from "../history/history-folders.js";
export { type Account, type LoggedCall, mergeCalls } from "./logged-call.js";
export { type CallBatch, callsOfLogs, readCalls } from "./read-calls.js";

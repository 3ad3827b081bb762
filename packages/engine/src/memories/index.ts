export { memoryOf, sqliteProblem } from "./open-memory.js";
export { type Project, projectAt } from "./project.js";
export { type RememberRequest, remember } from "./remember.js";
export { type ImportReport, importMemories } from "./transfer/import-memories.js";

export { type ModelRequest, type ScriptedModel, startScriptedModel } from "./scripted-model.js";
export type { Action, ScriptedUsage, Turn } from "./turn.js";

export { type ScriptedModel, startScriptedModel } from "./scripted-model.js";
export type { Turn } from "./turn.js";

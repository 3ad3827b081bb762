export { type AttachOptions, type AttachPlan, attach, planAttach } from "./attach.js";
export type { Change } from "./changes.js";
export { detach, planDetach } from "./detach.js";

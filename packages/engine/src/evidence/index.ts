export { resumeNotes, trialNotice } from "./pause.js";
export { startTrial, stopTrial, trialArm } from "./trial.js";

export { type Overview, overview } from "./overview.js";
export { resumeNotes, trialNotice } from "./pause.js";
export { reviewTrial, type TrialStatus } from "./review-trial.js";
export { startTrial, stopTrial, trialArm } from "./trial.js";

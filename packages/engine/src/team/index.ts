export { checkTeam, type TeamHealth } from "./check-team.js";
export { type Sharing, shareMemory, unshareMemory } from "./share.js";

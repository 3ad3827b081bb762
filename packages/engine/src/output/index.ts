export { type OutputView, openOutputView } from "./output-view.js";
export { shortenToolOutput } from "./shorten-tool-output.js";
export { type ShorteningTally, shorteningTally } from "./tally.js";

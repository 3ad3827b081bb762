import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  events: "src/events.ts",
  output: "src/output/index.ts",
});

import { library } from "../../tsup.base.js";

export default library({ index: "src/index.ts", "parse-worker": "src/parse/parse-worker.ts" });

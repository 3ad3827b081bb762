import { library } from "../../tsup.base.js";

export default library({
  index: "src/index.ts",
  attach: "src/attach/index.ts",
  bills: "src/bills/index.ts",
  capture: "src/capture/index.ts",
  code: "src/code/index.ts",
  daemon: "src/daemon/index.ts",
  embeddings: "src/embeddings/index.ts",
  evidence: "src/evidence/index.ts",
  memories: "src/memories/index.ts",
  output: "src/output/index.ts",
  recall: "src/recall/index.ts",
  relay: "src/daemon/relay.ts",
  team: "src/team/index.ts",
});

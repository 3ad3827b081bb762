import { cp, rm } from "node:fs/promises";
import { defineConfig } from "tsup";
import { library } from "../../tsup.base.js";

export default defineConfig(async () => {
  // The two builds run side by side, so neither may clean up after the other has begun.
  await rm("dist", { recursive: true, force: true });
  await cp("../../examples/demo", "dist/demo", { recursive: true });
  return [
    { ...library({ cli: "src/cli.ts", daemon: "src/daemon.ts" }), clean: false },
    // One CommonJS file starts several milliseconds sooner than any ES module.
    {
      ...library({ hook: "src/hook.ts" }),
      clean: false,
      format: "cjs",
      noExternal: [/^@contextmesh\//],
    },
  ];
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["packages/*/src/**/*.test.ts", "scripts/**/*.test.ts"],
    // Tests spawn real processes. These limits catch a hang; speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    maxWorkers: "100%",
  },
});

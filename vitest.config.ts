import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,examples}/*/src/**/*.test.ts", "tooling/**/*.test.ts"],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    // A guard against hangs, not a measure: speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,examples}/*/src/**/*.test.ts", "tooling/*.test.ts"],
    // A guard against hangs, not a measure: speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});

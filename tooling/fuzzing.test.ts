import { afterAll, expect, test, vi } from "vitest";
import { fuzzTargetNames, loadFuzzer } from "./fuzzing";
import { scratchFolder } from "./scratch";

// The targets remove their folders at exit, which a test's process never reaches.
vi.stubEnv("TMPDIR", scratchFolder(afterAll));

test.for(fuzzTargetNames())("mutations of %s give a result or our own error", async (name) => {
  const { quickCases, runCase } = await loadFuzzer(name);
  let accepted = 0;
  for (let number = 0; number < quickCases; number++) {
    const { outcome, error } = await runCase(number);
    if (outcome === "accepted") accepted++;
    if (outcome === "fault") {
      throw new Error(`See: npm run fuzz -- ${name} --case ${number}`, { cause: error });
    }
  }
  // A target that refuses everything tries only its first check.
  expect(accepted).toBeGreaterThan(0);
});

import assert from "node:assert";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { NodeRunOptions } from "@plywise/batch/node";
import type { TestContext } from "vitest";
import { scratchFolder } from "./scratch";

/**
 * Checks that a run goes on from a checkpoint that a release stored, to the result of an unbroken
 * run. It works in the checkpoint's folder, since the paths of the inputs are part of the job.
 */
export async function assertResumes(
  test: Pick<TestContext, "onTestFinished">,
  stored: URL,
  run: (options: NodeRunOptions) => Promise<unknown>,
): Promise<void> {
  const checkpoint = join(scratchFolder(test.onTestFinished), "copy.checkpoint");
  copyFileSync(stored, checkpoint);
  const workingFolder = process.cwd();
  test.onTestFinished(() => process.chdir(workingFolder));
  process.chdir(fileURLToPath(new URL(".", stored)));

  const amounts: number[] = [];
  const resumed = await run({
    checkpoint,
    threads: 1,
    onProgress: ({ done }) => amounts.push(done),
  });
  const [first = 0, last = 0] = [amounts[0], amounts.at(-1)];
  assert(first > 0 && first < last, `the run went from ${first} to ${last}`);
  assert.deepStrictEqual(resumed, await run({ threads: 1 }));
}

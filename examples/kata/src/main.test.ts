import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@plywise/tooling/scratch";
import { expect, onTestFinished, test } from "vitest";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

const kata = (...args) => spawnSync(process.execPath, [MAIN, ...args], { encoding: "utf8" });

function trialOf(source) {
  const path = join(scratchFolder(onTestFinished), "my solution.mjs");
  writeFileSync(path, source);
  return kata(path);
}

test("the tablebase passes every game, and needs all 16 moves against perfect defence", () => {
  const { status, stdout } = kata();
  expect(status).toBe(0);
  expect(stdout).toMatch(/heuristic defender: 1040 of 1040 passed/);
  expect(stdout).toMatch(/perfect defender: 1040 of 1040 passed .* the longest in 16 moves\n$/);
});

test("a wrong solution fails, with the first games and the referee's reasons", () => {
  const { status, stdout } = trialOf('export class WhitePlayer { play() { return "Qh1"; } }');
  expect(status).toBe(1);
  expect(stdout).toContain("perfect defender: 0 of 1040 passed");
  expect(stdout.match(/^ {2}K..,R.. - K..: K.. \("Qh1" is not a move.*\)$/gm)).toHaveLength(6);
});

test("a module without the class is told so", () => {
  expect(trialOf("export class Player {}")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("my solution.mjs must export a class named WhitePlayer"),
  });
});

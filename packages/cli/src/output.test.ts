import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { PLYWISE } from "@plywise/tooling/plywise-command";
import { expect, onTestFinished, test } from "vitest";

test("a closed pipe ends the command quietly, though its input goes on", async () => {
  const child = spawn(process.execPath, [PLYWISE, "perft", "-", "--depth", "1"]);
  onTestFinished(() => child.kill());
  child.stdout.destroy();
  child.stdin.write("k7/8/8/8/8/8/8/K7 w\n");
  expect(await Promise.all([once(child, "exit"), text(child.stderr)])).toEqual([[0, null], ""]);
});

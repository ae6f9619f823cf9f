import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadTasks, runJob } from "@plywise/batch/node";
import { freePort, startProcess, startRedis } from "@plywise/tooling/background";
import { PLYWISE, plywise } from "@plywise/tooling/plywise-command";
import { scratchFolder } from "@plywise/tooling/scratch";
import { needProgram } from "@plywise/tooling/testing";
import { expect, onTestFinished, test } from "vitest";

function writeModule(name, source) {
  const path = join(scratchFolder(onTestFinished), name);
  writeFileSync(path, source);
  return path;
}

test("a worker runs the tasks of its own flags, with its own settings", async (context) => {
  const { url } = await startRedis(onTestFinished, needProgram(context, "redis-server"));
  const file = writeModule(
    "my tasks.cjs",
    'exports.greet = { name: "greet", input: String, run: (name, { settings }) => settings.word + name };',
  );
  const flags = ["--queue", url, "--tasks", file, "--setting", "word=a=b "];
  startProcess(onTestFinished, process.execPath, [PLYWISE, "worker", ...flags]);
  const [task] = await loadTasks(file);
  const job = {
    task,
    identity: {},
    shards: () => ["Tal"],
    initial: () => "",
    merge: (_state, output) => output,
  };
  expect(await runJob(job, { queue: url, settings: { word: "no " } })).toBe("a=b Tal");
});

test.each([
  ["export const answer = 42;", "exports no task"],
  ["export const = ;", "cannot be loaded"],
])("the module `%s` is refused", async (source, words) => {
  const file = writeModule("tasks.mjs", source);
  const queue = `redis://127.0.0.1:${await freePort()}`;
  expect(plywise(["worker", "--queue", queue, "--tasks", file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file}: ${words}`),
  });
});

test("a worker needs a queue", () => {
  expect(plywise(["worker"])).toMatchObject({ status: 2, stdout: "" });
});

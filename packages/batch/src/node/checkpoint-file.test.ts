import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { startProcess } from "@plywise/tooling/background";
import { scratchFolder } from "@plywise/tooling/scratch";
import { expect, onTestFinished, test, vi } from "vitest";
import { awkwardData, listJob, upTo } from "../../fixtures/jobs.js";
import { echo } from "../../fixtures/tasks.js";
import { runJob } from "../node";
import { readCheckpoint } from "./checkpoint-format";

const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
const newPath = (name = "run.checkpoint") => join(scratchFolder(onTestFinished), name);
const mergedIn = async (path) => (await readCheckpoint(path)).snapshot.merged;

/** Runs a job until `count` shards are merged. */
async function stopAfter(count, job, checkpoint) {
  const controller = new AbortController();
  const merge = (state, output, shard) => {
    if (shard.index === count - 1) controller.abort();
    return job.merge(state, output, shard);
  };
  const run = runJob({ ...job, merge }, { checkpoint, threads: 1, signal: controller.signal });
  await expect(run).rejects.toMatchObject({ code: "aborted" });
}

async function expectRefusal(job, checkpoint, code, words) {
  const before = fs.readFileSync(checkpoint);
  await expect(runJob(job, { checkpoint })).rejects.toMatchObject({
    code,
    place: { file: checkpoint },
    message: expect.stringContaining(words),
  });
  expect(fs.readFileSync(checkpoint)).toEqual(before);
}

test("a stopped run resumes with the shards that are left, and a finished one with none", async () => {
  const checkpoint = newPath();
  await stopAfter(4, listJob(10), checkpoint);
  const merge = vi.fn(listJob(10).merge);
  expect(await runJob({ ...listJob(10), merge }, { checkpoint, threads: 2 })).toEqual(upTo(10));
  expect(merge.mock.calls.map(([, , { index }]) => index)).toEqual([4, 5, 6, 7, 8, 9]);
  const shards = vi.fn();
  expect(await runJob({ ...listJob(10), shards }, { checkpoint })).toEqual(upTo(10));
  expect(shards).not.toHaveBeenCalled();
});

test("a job can seek instead of skipping", async () => {
  const checkpoint = newPath();
  const job = { ...listJob(5), resume: ({ merged, state }) => [{ value: `${merged}: ${state}` }] };
  await stopAfter(2, job, checkpoint);
  expect(await runJob(job, { checkpoint })).toEqual([0, 1, "2: 0,1"]);
});

test("a state that a failed merge has half changed is not saved", async () => {
  const checkpoint = newPath();
  const merge = (list, { value }) => {
    list.push(value);
    if (value === 3) throw new Error("half way");
    return list;
  };
  await expect(runJob({ ...listJob(5), merge }, { checkpoint })).rejects.toThrow("half way");
  expect(await runJob(listJob(5), { checkpoint })).toEqual(upTo(5));
});

test("a checkpoint of format 1 opens whole", async () => {
  const checkpoint = newPath();
  fs.copyFileSync(fixture("format-1.checkpoint"), checkpoint);
  const job = { ...listJob(4), identity: awkwardData(), files: [fixture("format-1.input")] };
  const list = await runJob(job, { checkpoint });
  expect(list).toStrictEqual([awkwardData(), 0, 1, 2, 3]);
  expect(list[0].words.buffer.byteLength).toBe(16);
});

test("after kill -9 the same command goes on from the last save, and tidies up", async () => {
  const checkpoint = newPath();
  const start = (wait) =>
    startProcess(onTestFinished, process.execPath, [
      fixture("coordinator.js"),
      "2000",
      wait,
      checkpoint,
    ]);
  const first = start("50");
  await vi.waitFor(async () => expect(await mergedIn(checkpoint)).toBeGreaterThan(0), 60_000);
  await first.kill("SIGKILL");
  fs.writeFileSync(`${checkpoint}.${first.pid}-9.tmp`, "half a save");
  const saved = await mergedIn(checkpoint);
  const { stdout, stderr } = await start("0").ended;
  expect(stderr).toMatch(new RegExp(`^done ${saved}\n`));
  expect(JSON.parse(stdout)).toEqual(upTo(2000));
  expect(fs.readdirSync(dirname(checkpoint))).toEqual(["run.checkpoint"]);
});

test.each([
  [{ identity: { count: 5, seed: 2 } }, "differs in seed"],
  [{ identity: { count: 6 } }, "differs in count"],
  [{ task: { ...echo, name: "other" } }, "the task echo"],
  [{ task: { ...echo, version: 2 } }, "version 1"],
  [{ files: [fixture("tasks.js")] }, "0 input files, not 1"],
])("the checkpoint of another job is refused: %#", async (change, words) => {
  const checkpoint = newPath();
  await stopAfter(2, listJob(5), checkpoint);
  await expectRefusal({ ...listJob(5), ...change }, checkpoint, "foreign-checkpoint", words);
});

test("the order of an identity's keys does not matter", async () => {
  const checkpoint = newPath();
  await stopAfter(1, { ...listJob(2), identity: { a: { x: 1, y: 2 }, b: 1 } }, checkpoint);
  const identity = { b: 1, a: { y: 2, x: 1 }, c: undefined };
  expect(await runJob({ ...listJob(2), identity }, { checkpoint })).toEqual([0, 1]);
});

test.each([() => 1, new (class Opaque {})()])(
  "an identity must be plain data: %#",
  async (rule) => {
    const job = { ...listJob(1), identity: { options: { rule } } };
    await expect(runJob(job, { checkpoint: newPath() })).rejects.toThrow("rule in job.identity");
  },
);

test.each([3_000_000, 70_000_000])("a changed byte in %i of input is noticed", async (size) => {
  const [checkpoint, input] = [newPath(), newPath("games.pgn")];
  fs.writeFileSync(input, "");
  fs.truncateSync(input, size);
  fs.utimesSync(input, 1000, 1000);
  const job = { ...listJob(5), files: [input] };
  await stopAfter(2, job, checkpoint);
  await stopAfter(3, job, checkpoint);
  const file = fs.openSync(input, "r+");
  // Between two of the blocks that stand for the longer file.
  fs.writeSync(file, "x", 2 ** 20 + 10);
  fs.closeSync(file);
  await expectRefusal(job, checkpoint, "foreign-checkpoint", "games.pgn is not the input");
});

test("damage anywhere is noticed, and so are other files and later formats", async () => {
  const checkpoint = newPath();
  await stopAfter(2, listJob(5), checkpoint);
  const good = fs.readFileSync(checkpoint);
  for (let at = 1; at < good.length; at += 7) {
    const flipped = good.map((byte, index) => (index === at ? byte ^ 0x40 : byte));
    for (const bytes of [flipped, good.subarray(0, at)]) {
      fs.writeFileSync(checkpoint, bytes);
      await expectRefusal(listJob(5), checkpoint, "damaged-checkpoint", "left as it is");
    }
  }
  fs.writeFileSync(checkpoint, "1. e4 e5 *\n");
  await expectRefusal(listJob(5), checkpoint, "damaged-checkpoint", "not a checkpoint");
  fs.writeFileSync(checkpoint, '{"kind":"plywise-checkpoint","format":2,');
  await expectRefusal(listJob(5), checkpoint, "unsupported-format", "later release");
});

test("an empty file is a new checkpoint, and a link stays a link", async () => {
  const [target, link] = [newPath(), newPath()];
  fs.writeFileSync(target, "");
  fs.symlinkSync(target, link);
  await runJob(listJob(1), { checkpoint: link });
  expect(await mergedIn(target)).toBe(1);
});

test("a path that cannot be used is reported before any work", async () => {
  const shards = vi.fn();
  const run = (checkpoint) => runJob({ ...listJob(5), shards }, { checkpoint });
  await expect(run(newPath("missing/run"))).rejects.toMatchObject({ code: "unwritable-file" });
  await expect(run(dirname(newPath()))).rejects.toThrow("not a plain file");
  expect(shards).not.toHaveBeenCalled();
});

test.skipIf(process.platform === "win32")(
  "a save that finds no room ends the run, and the last good checkpoint stays",
  async () => {
    const checkpoint = newPath();
    const command = [process.execPath, fixture("coordinator.js"), "100000", "1", checkpoint];
    const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", ...command];
    const { status, stderr } = await startProcess(onTestFinished, "sh", limited).ended;
    expect(status).toBe(1);
    expect(stderr).toContain("cannot be written: file too large");
    const { snapshot } = await readCheckpoint(checkpoint);
    expect(snapshot.state).toEqual(upTo(snapshot.merged));
    expect(fs.readdirSync(dirname(checkpoint))).toEqual(["run.checkpoint"]);
  },
);

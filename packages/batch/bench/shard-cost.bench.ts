// Shards that do no work, so that all the time is the runner's.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { loadTasks, type NodeRunOptions, runJob } from "@plywise/batch/node";
import { fastestOf, report, rounded } from "@plywise/tooling/benchmarking";
import { Redis } from "ioredis";
import { withQueue } from "./servers";

const TASKS = fileURLToPath(new URL("../fixtures/measure.js", import.meta.url));
const CASES = [
  { name: "an empty shard", bytes: 0, shards: 5000 },
  { name: "a shard of 1 MB", bytes: 1e6, shards: 200 },
];

const [task] = await loadTasks(TASKS);

async function run(shards: number, bytes: number, options: NodeRunOptions): Promise<void> {
  assert(task);
  const total = await runJob(
    {
      task,
      identity: {},
      shards: () => Array(shards).fill(new Uint8Array(bytes)),
      initial: () => 0,
      merge: (sum, length) => sum + Number(length) + 1,
    },
    options,
  );
  assert.equal(total, shards * (bytes + 1));
}

function ownSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function serverSeconds(client: Redis): Promise<number> {
  const figures = (await client.info("cpu")).matchAll(/^used_cpu_(?:sys|user):(\S+)/gm);
  return [...figures].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
}

for (const { name, bytes, shards } of CASES) {
  const { seconds } = await fastestOf(2, () => run(shards, bytes, { threads: 2 }));
  report({ work: `${name} on threads`, value: (seconds / shards) * 1000, unit: "ms" });
}

await withQueue(["--tasks", TASKS], async (queue) => {
  const client = new Redis(queue);
  await run(1000, 0, { queue });
  for (const { name, bytes, shards } of CASES) {
    const [serverBefore, ownBefore] = [await serverSeconds(client), ownSeconds()];
    const { seconds } = await fastestOf(1, () => run(shards, bytes, { queue }));
    const own = (ownSeconds() - ownBefore) / shards;
    const server = ((await serverSeconds(client)) - serverBefore) / shards;
    report({
      work: `${name} over the queue`,
      value: (seconds / shards) * 1000,
      unit: "ms",
      detail: `processor time: server ${rounded(server * 1000)}, coordinator ${rounded(own * 1000)} ms`,
    });
    report({
      work: "  so, if a shard works for a second, one server feeds",
      value: 1 / server,
      unit: "threads",
      detail: `one coordinator ${rounded(1 / own)}`,
    });
  }
  client.disconnect();
});

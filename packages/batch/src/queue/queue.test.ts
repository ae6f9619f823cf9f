import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { freePort, startProcess, startRedis } from "@plywise/tooling/background";
import { scratchFolder } from "@plywise/tooling/scratch";
import { needProgram } from "@plywise/tooling/testing";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { describe, test, vi } from "vitest";
import { awkwardData, listJob, outputsJob, upTo } from "../../fixtures/jobs.js";
import { echo, flaky, zeros } from "../../fixtures/tasks.js";
import { runJob } from "../node";
import { readCheckpoint } from "../node/checkpoint-format";
import { createDispatcher } from "./dispatcher";
import { channelOf, PREFIX, parseReply, payloadOf, RELEASE, repliesOf } from "./protocol";
import { announce } from "./runs";

const PASSWORD = "s3cret/p@ss";
const eventually = (check) => vi.waitFor(check, 90_000);

/** A server of the test's own, and ways to start and watch what uses it. */
async function setUp(context) {
  const { onTestFinished, expect } = context;
  const program = needProgram(context, "redis-server");
  const server = await startRedis(onTestFinished, program, { password: PASSWORD });
  const connect = () => {
    const client = new Redis(server.url, { maxRetriesPerRequest: null }).on("error", () => {});
    onTestFinished(() => client.disconnect());
    return client;
  };
  const client = connect();
  const start = (script, ...args) => {
    const path = fileURLToPath(new URL(`../../fixtures/${script}`, import.meta.url));
    return startProcess(onTestFinished, process.execPath, [path, ...args]);
  };
  const notices = [];
  return {
    server,
    client,
    connect,
    start,
    notices,
    path: (name) => join(scratchFolder(onTestFinished), name),
    restart: () => startRedis(onTestFinished, program, { password: PASSWORD, port: server.port }),
    startWorker: (...args) => start("worker.js", server.url, ...args),
    run: (job, options) =>
      runJob(job, {
        queue: server.url,
        onNotice: ({ code, message }) => notices.push(`${code}: ${message}`),
        ...options,
      }),
    heard: (words) => eventually(() => expect(notices.join("\n")).toContain(words)),
    isTidy: () => eventually(async () => expect(await client.keys("*")).toEqual([])),
  };
}

/** A list job that goes on until `end` is called, and tells which workers have served it. */
function openEndedJob() {
  const pids = new Set();
  let count = 0;
  let isEnding = false;
  const job = {
    ...listJob(0),
    *shards() {
      while (!isEnding) yield { value: count++, wait: 30 };
    },
    merge(list, { value, pid }) {
      pids.add(pid);
      return [...list, value];
    },
  };
  const end = () => {
    isEnding = true;
    return upTo(count);
  };
  return { job, pids, end };
}

// Most of these tests' time is spent waiting for heartbeats and locks.
describe.concurrent("over a queue", () => {
  test("a run waits for a worker, which uses its own settings, and leaves no key", async (context) => {
    const { expect } = context;
    const { run, heard, startWorker, isTidy, notices } = await setUp(context);
    const job = outputsJob(echo, [{ value: awkwardData() }]);
    const running = run(job, { settings: { from: "coordinator" } });
    await heard("waiting-for-workers");
    const worker = startWorker();
    const [output] = await running;
    expect(output.value).toStrictEqual(awkwardData());
    expect(output).toMatchObject({ pid: worker.pid, settings: { from: "worker" } });
    await worker.says("run-ended");
    await isTidy();
    const { status, stderr } = await worker.kill("SIGTERM");
    expect(status).toBe(0);
    expect(stderr + notices).not.toContain("s3cret");
  });

  test("every shard counts once as workers join, leave and are killed", async (context) => {
    const { expect } = context;
    const { run, startWorker, isTidy } = await setUp(context);
    const { job, pids, end } = openEndedJob();
    const running = run(job);
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      const worker = startWorker();
      await eventually(() => expect(pids).toContain(worker.pid));
      await worker.kill(signal);
    }
    startWorker();
    const all = end();
    expect(await running).toEqual(all);
    await isTidy();
  });

  test("a run outlives a server that restarts empty, but not one that stays away", async (context) => {
    const { expect } = context;
    const { run, server, restart, startWorker, heard } = await setUp(context);
    const { job, pids, end } = openEndedJob();
    const worker = startWorker();
    const running = run(job);
    await eventually(() => expect(pids).toContain(worker.pid));
    await server.kill("SIGKILL");
    const second = await restart();
    const all = end();
    expect(await running).toEqual(all);

    const next = openEndedJob();
    const doomed = expect(run(next.job)).rejects.toMatchObject({ code: "queue-unreachable" });
    await eventually(() => expect(next.pids).toContain(worker.pid));
    await second.kill("SIGKILL");
    await heard("reconnecting");
    await doomed;
    expect((await worker.kill("SIGTERM")).status).toBe(0);
  });

  test("a worker that was idle when the server went away can still leave", async (context) => {
    const { expect } = context;
    const { run, client, server, startWorker } = await setUp(context);
    const worker = startWorker();
    const stalled = {
      ...listJob(0),
      async *shards() {
        yield* [{ value: 0 }, { value: 1 }];
        await new Promise(() => {});
      },
      merge: vi.fn((list) => list),
    };
    const doomed = expect(run(stalled)).rejects.toMatchObject({ code: "queue-unreachable" });
    await eventually(() => expect(stalled.merge).toHaveBeenCalledTimes(2));
    await eventually(async () => expect(await client.client("LIST")).toMatch(/=b .*=bzpopmin/));
    await server.kill("SIGKILL");
    // By then BullMQ has given up its wait for a shard, and is mending the connection itself.
    await doomed;
    const { status, stderr } = await worker.kill("SIGTERM");
    expect(status).toBe(0);
    expect(stderr).not.toContain("Unhandled");
  });

  test("a killed coordinator resumes, and its keys are swept", async (context) => {
    const { expect } = context;
    const { start, server, startWorker, path, isTidy } = await setUp(context);
    const checkpoint = path("run.checkpoint");
    startWorker();
    const first = start("coordinator.js", "300", "200", checkpoint, server.url);
    await eventually(async () =>
      expect((await readCheckpoint(checkpoint)).snapshot.merged).toBeGreaterThan(0),
    );
    await first.kill("SIGKILL");
    const { stdout } = await start("coordinator.js", "300", "0", checkpoint, server.url).ended;
    expect(JSON.parse(stdout)).toEqual(upTo(300));
    expect(readFileSync(checkpoint, "latin1")).not.toContain("s3cret");
    await isTidy();
  });

  test("two runs share a server, and a failure names its worker", async (context) => {
    const { expect } = context;
    const { run, startWorker, path, isTidy } = await setUp(context);
    const worker = startWorker();
    const lists = await Promise.all([run(listJob(40)), run(listJob(40)), run(listJob(25))]);
    expect(lists).toEqual([upTo(40), upTo(40), upTo(25)]);
    const log = path("log");
    await expect(run(outputsJob(flaky, [{ log, failures: 9, how: "throw" }]))).rejects.toThrow(
      new RegExp(`failed 3 times: out of luck \\(on worker .*:${worker.pid}\\)`),
    );
    expect(readFileSync(log, "utf8")).toBe("xxx");
    await isTidy();
  });

  test("a worker is refused for another version, or an unknown task", async (context) => {
    const { expect } = context;
    const { run, startWorker, heard, isTidy } = await setUp(context);
    const controller = new AbortController();
    const merge = vi.fn();
    startWorker("2");
    const runs = [echo, { ...echo, name: "unknown" }].map((task) =>
      run({ ...listJob(3), task, merge }, { signal: controller.signal }).catch(({ code }) => code),
    );
    await heard("is refused: the worker has version 2 of echo, the run 1");
    await heard("is refused: the worker has no task unknown");
    controller.abort();
    expect(await Promise.all(runs)).toEqual(["aborted", "aborted"]);
    expect(merge).not.toHaveBeenCalled();
    await isTidy();
  });

  test("a worker serves no other release, and runs only valid payloads", async (context) => {
    const { expect } = context;
    const { client, connect, startWorker } = await setUp(context);
    const [later, current] = [crypto.randomUUID(), crypto.randomUUID()];
    await connect().subscribe(channelOf(later), channelOf(current));
    await announce(client, later, { release: "99.0.0", task: "echo", version: "1" });
    await announce(client, current, { release: RELEASE, task: "echo", version: "1" });
    await startWorker().says(`the worker has Plywise ${RELEASE}, the run 99.0.0`);
    const queue = new Queue(current, { connection: client, prefix: PREFIX });
    const ask = async (payload) => {
      await queue.add("echo", payload);
      return parseReply((await client.blpopBuffer(repliesOf(current), 0))[1]).outcome;
    };
    const valid = payloadOf({ value: 1 });
    expect(await ask(valid)).toMatchObject({ output: { value: 1 } });
    expect(await ask({ ...valid, module: "other.js" })).toHaveProperty("failure");
    expect(await ask(payloadOf({ wait: "x" }))).toHaveProperty("failure.plywise.code");
    await queue.close();
  });

  test.for([
    ["proto-max-bulk-len", "1mb", "proto-max-bulk-len"],
    ["client-query-buffer-limit", "1mb", "client-query-buffer-limit"],
    ["maxmemory", "5mb", /OOM|enough memory/],
  ])(
    "a shard or an output beyond the server's %s fails the run",
    async ([name, limit, words], context) => {
      const { expect } = context;
      const { client, run, startWorker } = await setUp(context);
      await client.config("SET", name, limit);
      startWorker();
      for (const job of [
        outputsJob(echo, [{ value: "x".repeat(6e6) }]),
        outputsJob(zeros, [6e6]),
      ]) {
        await expect(run(job)).rejects.toMatchObject({
          code: "queue-failed",
          message: expect.stringMatching(words),
        });
      }
    },
  );

  test("a shard that the server keeps evicting is given up", async (context) => {
    const { expect } = context;
    const { client } = await setUp(context);
    const queue = new Queue("run", { connection: client });
    const dispatcher = createDispatcher(queue, client, "echo");
    const sending = expect(dispatcher.send(1)).rejects.toThrow("noeviction");
    for (let loss = 0; loss < 3; loss++) {
      await eventually(async () => expect(await queue.getWaitingCount()).toBe(1));
      await client.flushall();
      await dispatcher.resendLost().then(dispatcher.resendLost);
    }
    await sending;
    await queue.close();
  });

  test("a worker says so when the server takes no more connections", async (context) => {
    const { client, run, startWorker } = await setUp(context);
    // This one, the worker's two and the coordinator's three leave none for taking shards.
    await client.config("SET", "maxclients", 6);
    const worker = startWorker();
    await worker.says("worker-ready");
    // A shard that already waits is taken without that connection, so the run must not end early.
    const { job, end } = openEndedJob();
    const running = run(job);
    await worker.says("it takes no more connections");
    await client.config("SET", "maxclients", 100);
    const all = end();
    context.expect(await running).toEqual(all);
  });

  test("an unusable server is an error that hides the password", async (context) => {
    const { expect, onTestFinished } = context;
    const { server } = await setUp(context);
    const mockPort = async (onConnection) => {
      const mock = createServer(onConnection).listen(0, "127.0.0.1");
      onTestFinished(() => void mock.close());
      await once(mock, "listening");
      return mock.address().port;
    };
    const mute = await mockPort(() => {});
    const full = await mockPort((socket) =>
      socket
        .on("error", () => {})
        .resume()
        .end("-ERR max number of clients reached\r\n"),
    );
    for (const [queue, code, words] of [
      [`redis://:hunter2@127.0.0.1:${await freePort()}`, "queue-unreachable", "refused"],
      [`redis://:hunter2@127.0.0.1:${server.port}`, "queue-unreachable", "WRONGPASS"],
      [`redis://127.0.0.1:${server.port}`, "queue-unreachable", "NOAUTH"],
      [`${server.url}/999`, "queue-unreachable", "out of range"],
      [`redis://:hunter2@127.0.0.1:${mute}`, "queue-unreachable", "does not answer"],
      [`redis://:hunter2@127.0.0.1:${full}`, "queue-unreachable", "maxclients"],
      ["redis://:hunter2#@127.0.0.1", "invalid-argument", "percent-encode"],
      ["hunter2@127.0.0.1", "invalid-argument", "redis://"],
    ]) {
      const error = await runJob(listJob(1), { queue }).catch((error) => error);
      expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
      expect(inspect(error, { depth: null })).not.toMatch(/hunter2|s3cret/);
    }
  });
});

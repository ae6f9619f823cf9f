import { PlywiseError } from "@plywise/core";
import { messageOf } from "@plywise/core/internal/text";
import { failureOf } from "@plywise/core/internal/work";
import type { Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { encode } from "../node/codec";
import type { Outcome } from "../node/outcome";
import { settleWithin } from "../waiting";
import { closeForGood, watchForRefusal } from "./blocking-connection";
import type { Offload } from "./offload";
import { inputOf, PREFIX, type Reply, repliesOf } from "./protocol";
import { checkFits } from "./value-limit";

export interface ServiceOptions {
  QueueWorker: typeof Worker;
  client: Redis;
  workerName: string;
  threads: number;
  offload: Offload;
  runShard(input: unknown): Promise<Outcome>;
  onError(error: unknown): void;
}

/** A worker's service to one run. */
export interface Service {
  /** Takes in as many shards as its runner now has room for, and says how many that is. */
  fitOffload(): number;
  /** Hands back the shards in hand, so that others need not wait for their locks to expire. */
  stop(): Promise<void>;
}

/** A killed worker's shards go to others when their locks have expired and that has been seen. */
const LOCK_MILLISECONDS = 6000;
const LOOK_FOR_LOST_LOCKS_MILLISECONDS = 1000;

/** Beyond this the shard itself is the suspect, and the attempt fails. */
const MOST_LOST_WORKERS = 3;

const STOPPING_MILLISECONDS = 300;

export function serveRun(run: string, options: ServiceOptions): Service {
  const { QueueWorker, client, workerName, threads, offload, runShard, onError } = options;
  const inHand = new Set<Job>();
  let isStopped = false;

  async function attempt({ data, stalledCounter }: Job): Promise<Outcome> {
    if (stalledCounter > MOST_LOST_WORKERS)
      throw new Error(`${stalledCounter} workers were lost while they held it`);
    const input = inputOf(data);
    return offload.run(input) ?? runShard(input);
  }

  function replyTo(job: Job, outcome: Outcome): Buffer {
    if ("failure" in outcome) outcome.failure.message += ` (on worker ${workerName})`;
    return encode({ shard: String(job.id), outcome } satisfies Reply);
  }

  async function push(reply: Buffer): Promise<void> {
    await checkFits(client, reply.length);
    if (!isStopped) await client.rpush(repliesOf(run), reply);
  }

  async function answer(job: Job): Promise<void> {
    inHand.add(job);
    try {
      // An output that cannot be encoded is a failure too, or its shard would be sent for ever.
      const reply = await attempt(job)
        .then((outcome) => replyTo(job, outcome))
        .catch((error) => replyTo(job, { failure: failureOf(error) }));
      // So is one that the server refuses, which may still have room for the reason.
      await push(reply).catch((cause) => {
        const reason = `the queue refused a shard's output: ${messageOf(cause)}`;
        return push(replyTo(job, { failure: failureOf(new PlywiseError("queue-failed", reason)) }));
      });
    } catch (error) {
      // The coordinator will miss the shard, and send it again.
      if (!isStopped) onError(error);
    } finally {
      inHand.delete(job);
    }
  }

  // One more than can run, so that no thread waits for the network.
  const concurrency = threads + 1;
  const worker = new QueueWorker(run, answer, {
    connection: client,
    prefix: PREFIX,
    concurrency,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOOK_FOR_LOST_LOCKS_MILLISECONDS,
    maxStalledCount: Number.MAX_SAFE_INTEGER,
    runRetryDelay: LOOK_FOR_LOST_LOCKS_MILLISECONDS,
  });
  // Lost locks and a lost server mend themselves. A refusal is met at every try, and told once.
  const told = new Set<string>();
  function tellOnce(error: Error): void {
    if (isStopped || told.has(error.message)) return;
    told.add(error.message);
    onError(error);
  }
  worker.on("error", (error) => error.name === "ReplyError" && tellOnce(error));
  watchForRefusal(worker, client, () =>
    tellOnce(new Error("it takes no more connections; its maxclients may be too low")),
  );

  return {
    fitOffload(): number {
      worker.concurrency = Math.max(concurrency, offload.capacity());
      return offload.capacity();
    },
    async stop(): Promise<void> {
      isStopped = true;
      const handingBack = [...inHand].map((job) => job.moveToWait(job.token));
      await settleWithin(
        STOPPING_MILLISECONDS,
        Promise.allSettled([...handingBack, closeForGood(worker), offload.close()]),
      );
    },
  };
}

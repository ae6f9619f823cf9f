import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Outcome } from "../node/outcome";
import { type Payload, parseReply, payloadOf, repliesOf } from "./protocol";

/** Sends shards to a run's queue, and takes one reply for each however many come. */
export interface Dispatcher {
  /** Rejects only when the server refuses the shard. */
  send(input: unknown): Promise<Outcome>;
  /** Takes replies until the connection is closed. It blocks that connection. */
  receive(connection: Redis): Promise<void>;
  /** Sends again what the server has lost, in a restart for one. */
  resendLost(): Promise<void>;
}

interface SentShard {
  input: unknown;
  resolve(outcome: Outcome): void;
  /** A shard is also missing just before its reply comes, so it is lost only when missed twice. */
  wasMissing: boolean;
}

const BLOCK_SECONDS = 5;

export function createDispatcher(queue: Queue<Payload>, task: string): Dispatcher {
  const run = queue.name;
  const awaited = new Map<string, SentShard>();
  let sent = 0;

  async function add(shard: string, input: unknown): Promise<void> {
    await queue.add(task, payloadOf(input), {
      jobId: shard,
      removeOnComplete: true,
      removeOnFail: true,
    });
  }

  return {
    send(input: unknown): Promise<Outcome> {
      const shard = `shard-${sent++}`;
      return new Promise((resolve, reject) => {
        awaited.set(shard, { input, resolve, wasMissing: false });
        add(shard, input).catch((error) => {
          awaited.delete(shard);
          reject(error);
        });
      });
    },
    async receive(connection: Redis): Promise<void> {
      for (;;) {
        const popped = await connection.blpopBuffer(repliesOf(run), BLOCK_SECONDS);
        if (!popped) continue;
        const { shard, outcome } = parseReply(popped[1]);
        awaited.get(shard)?.resolve(outcome);
        awaited.delete(shard);
      }
    },
    async resendLost(): Promise<void> {
      const expected = [...awaited];
      const queued = new Set(await queue.getRanges(["wait", "active"], 0, -1));
      for (const [shard, entry] of expected) {
        const isMissing = !queued.has(shard) && awaited.has(shard);
        const isLost = isMissing && entry.wasMissing;
        entry.wasMissing = isMissing && !isLost;
        if (isLost) await queue.remove(shard).then(() => add(shard, entry.input));
      }
    },
  };
}

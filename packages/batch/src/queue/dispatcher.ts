import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Outcome } from "../node/outcome";
import { EVICTION_ADVICE, type Payload, parseReply, payloadOf, repliesOf } from "./protocol";
import { checkFits } from "./value-limit";

/** Sends shards to a run's queue, and takes one reply for each however many come. */
export interface Dispatcher {
  /** Rejects only when the server refuses the shard, or keeps losing it. */
  send(input: unknown): Promise<Outcome>;
  /** Takes replies until the connection is closed. It blocks that connection. */
  receive(connection: Redis): Promise<void>;
  /** Sends again what the server has lost, in a restart for one. */
  resendLost(): Promise<void>;
}

interface SentShard {
  input: unknown;
  resolve(outcome: Outcome): void;
  reject(cause: unknown): void;
  losses: number;
  /** A shard is also missing just before its reply comes, so it is lost only when missed twice. */
  wasMissing: boolean;
}

const BLOCK_SECONDS = 5;
const MOST_LOSSES = 3;

export function createDispatcher(queue: Queue<Payload>, client: Redis, task: string): Dispatcher {
  const run = queue.name;
  const awaited = new Map<string, SentShard>();
  let sent = 0;

  function giveUp(shard: string, cause: unknown): void {
    awaited.get(shard)?.reject(cause);
    awaited.delete(shard);
  }

  async function add(shard: string, input: unknown): Promise<void> {
    const payload = payloadOf(input);
    await checkFits(client, payload.input.length);
    await queue.add(task, payload, { jobId: shard, removeOnComplete: true, removeOnFail: true });
  }

  return {
    send(input: unknown): Promise<Outcome> {
      const shard = `shard-${sent++}`;
      return new Promise((resolve, reject) => {
        awaited.set(shard, { input, resolve, reject, losses: 0, wasMissing: false });
        add(shard, input).catch((cause) => giveUp(shard, cause));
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
        if (!isLost) continue;
        if (++entry.losses < MOST_LOSSES)
          await queue.remove(shard).then(() => add(shard, entry.input));
        else giveUp(shard, new Error(`it was lost ${MOST_LOSSES} times; ${EVICTION_ADVICE}`));
      }
    },
  };
}

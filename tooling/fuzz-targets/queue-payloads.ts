// What travels over a queue: each task's shards into a worker, and messages into a coordinator.
import assert from "node:assert";
import type { Runner, Task } from "@plywise/batch";
import { analyse } from "@plywise/champion-metrics";
import { failureOf } from "@plywise/core/internal/work";
import { parseGames } from "@plywise/pgn";
import { countGames } from "@plywise/query";
import { exactProbabilities, simulate } from "@plywise/random-sim";
import { countNotations } from "@plywise/san-rarity";
import { createExecutor } from "../../packages/batch/src/executor";
import { encode } from "../../packages/batch/src/node/codec";
import { outputOf } from "../../packages/batch/src/node/outcome";
import * as protocol from "../../packages/batch/src/queue/protocol";
import { createRoster } from "../../packages/batch/src/queue/roster";
import { callingThread } from "../../packages/batch/src/runner";
import type { FuzzTarget } from "../fuzzing";
import { mutateBytes } from "../mutations";
import type { Picker } from "../random-games";

const PGN = '[White "A"]\n\n1. f3 {!} e5 2. g4 (2. e4) Qh4# 0-1\n\n[Event "B"]\n\n1. e4 *\n';

/** A shard may ask for hours of work, and is then stopped at its next pause. */
const SHARD_MILLISECONDS = 20;
/** The built-in engine does not pause within a search. */
const DEEP_SEARCH = /"depth":([5-9]|\d\d)/;

const tasks = new Map<string, Task>();
const shards = new Map<string, unknown>();

/** Keeps a real shard of each task. */
const runner: Runner = {
  async open(task, context) {
    const session = await callingThread.open(task, context);
    tasks.set(task.name, task);
    return { ...session, run: (input) => session.run(shards.set(task.name, input) && input) };
  },
};
await simulate({ games: 2, seed: 1, moveWeights: "check=2,black.mateInOne", runner });
await exactProbabilities({ ply: 2, runner });
await countNotations(PGN, { runner });
await countGames(PGN, { or: [{ move: "Qh4#" }, { pieces: "Pe4" }] }, { by: "move", runner });
await analyse([...parseGames(PGN)].slice(0, 1), {
  method: { firstMove: 2 },
  depth: 1,
  verifyDepth: 2,
  runner,
});

// Bytes stand in the seeds as text, which mutations can get at.
const toText = (_: string, value: unknown): unknown =>
  value instanceof Uint8Array ? { latin1: Buffer.from(value).toString("latin1") } : value;
const toBytes = (_: string, value: { latin1?: unknown }): unknown =>
  typeof value?.latin1 === "string" ? Buffer.from(value.latin1, "latin1") : value;

/** One executor a task, as in a worker, so that a shard meets what earlier ones left in its kernel. */
const executors = new Map<Task, ReturnType<typeof createExecutor>>();

async function work(task: Task, payload: unknown): Promise<void> {
  const input = protocol.inputOf(payload);
  const executor = executors.get(task) ?? createExecutor(task, {});
  executors.set(task, executor);
  const timer = setTimeout(() => executors.delete(task) && executor.close(), SHARD_MILLISECONDS);
  const output = await executor.run(input).finally(() => clearTimeout(timer));
  assert.doesNotThrow(() => encode(output));
}

function coordinate(text: string, reply: Buffer): void {
  protocol.parseAnnouncement(text);
  const greeting = protocol.parseGreeting(text);
  const roster = createRoster("", ({ message }) => assert.doesNotMatch(message, /\p{Cc}/u));
  if (greeting) roster.greet(greeting);
  assert(roster.threads() >= 0 && roster.threads() <= 1024);
  const { outcome } = protocol.parseReply(reply);
  try {
    outputOf(outcome);
  } catch (error) {
    assert("failure" in outcome && failureOf(error).message === outcome.failure.message);
  }
}

const plywise = { code: "illegal-move", place: { file: "a.pgn", line: 1 }, details: { a: [1] } };

export default {
  seeds: [
    ...[...shards].map(([task, input]) => ({ task, input })),
    { release: "1.0.0", task: "echo", version: "1", id: "a", name: "b", threads: 2, refusal: "no" },
    { id: "a", name: "b", threads: 2, shard: "shard-1", outcome: { output: [1] } },
    { shard: "shard-1", outcome: { failure: { message: "no", stack: "at", plywise } } },
  ].map((message) => JSON.stringify(message, toText)),
  isJson: true,
  words: ["output", "failure", "unknown", "lost", "--", "[FEN ", "{", "("],
  quickCases: 400,
  async run(input: Buffer, pick: Picker): Promise<void> {
    const text = input.toString();
    const damaged = (bytes: Buffer): Buffer =>
      pick(8) === 0 ? mutateBytes({ pick, seeds: [input], words: [] }, bytes) : bytes;
    let message: { task?: string; input?: unknown };
    try {
      message = Object(JSON.parse(text, toBytes));
    } catch {
      return coordinate(text, input);
    }
    const task = tasks.get(message.task ?? "");
    if (!task) return coordinate(text, damaged(encode(message)));
    const shard = damaged(encode(message.input));
    if (!DEEP_SEARCH.test(shard.toString())) await work(task, { input: shard.toString("base64") });
  },
} satisfies FuzzTarget;

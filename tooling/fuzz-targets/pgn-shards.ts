// PGN in shards of any size, and in san-rarity's scan, gives the games and errors of one reader.
import assert from "node:assert";
import type { Runner, ShardContext } from "@plywise/batch";
import { Position } from "@plywise/movegen";
import { defineGameTask, type MappedGame, mapGames, readGames } from "@plywise/pgn/node";
import { countNotations, parseCounts } from "@plywise/san-rarity";
import type { FuzzTarget } from "../fuzzing";
import { type Outcome, PGN_SEEDS, PGN_WORDS, readAll } from "../pgn-fuzzing";
import type { Picker } from "../random-games";

const kept = new Map<string, unknown>();

/** Keeps its kernels from run to run, since starting one costs as much as twenty cases. */
const runner: Runner = {
  async open(task) {
    async function keep<T>(key: string, open: () => T | Promise<T>): Promise<T> {
      if (!kept.has(key)) kept.set(key, await open());
      return kept.get(key) as T;
    }
    const context = { keep, pause: async () => {} } as ShardContext;
    return {
      capacity: () => 1,
      run: async (input) => task.run(input, context),
      close: async () => {},
    };
  },
};

function describe({ tags, end }: MappedGame): string {
  return JSON.stringify([tags, end]);
}

async function checkShards(input: Buffer, shardBytes: number, whole: Outcome): Promise<void> {
  const task = defineGameTask<string[]>({
    name: "describe",
    shardBytes,
    initial: () => [],
    add: (list, game) => [...list, describe(game)],
    merge: (earlier, later) => [...earlier, ...later],
  });
  const { games, errors } = await readAll(async function* (handlers) {
    yield* (await mapGames(task, input, { ...handlers, runner })).result;
  });
  assert.deepEqual(games, whole.games.map(describe));
  assert.deepEqual(errors.map(String), whole.errors.map(String));
}

async function checkScan(input: Buffer, asWritten: boolean, whole: Outcome): Promise<void> {
  const counts = await countNotations(input, {
    runner,
    asWritten,
    includeSetups: true,
    onBadFile() {},
  });
  assert.deepEqual(parseCounts(JSON.stringify(counts)), counts);
  if (asWritten) return;
  const expected: Record<string, number> = {};
  for (const { san, move } of whole.games.flatMap(({ moves }) => moves)) {
    if (move) expected[san] = (expected[san] ?? 0) + 1;
  }
  assert.deepEqual(counts.counts, expected);
  assert.equal(counts.games, whole.games.length);
  for (const { san, fen } of Object.values(counts.examples).flat()) {
    assert.equal(Position.fromFen(fen ?? "", { chess960: true }).formatSan(san), san);
  }
}

export default {
  seeds: PGN_SEEDS,
  words: PGN_WORDS,
  quickCases: 100,
  async run(input: Buffer, pick: Picker): Promise<void> {
    const whole = await readAll((handlers) => readGames(input, handlers));
    // Only its first shard can tell that a whole file is no PGN.
    const isPgn = whole.errors.every(({ place }) => place.game !== undefined);
    const shardBytes = 1 + pick(40) + (input.length >> (isPgn ? pick(5) : 0));
    await assert.doesNotReject(
      pick(2) ? checkShards(input, shardBytes, whole) : checkScan(input, pick(2) === 0, whole),
    );
  },
} satisfies FuzzTarget;

// PGN in shards of any size, and in the scans of san-rarity and query, gives the games and errors of one reader.
import assert from "node:assert";
import type { Runner, ShardContext } from "@plywise/batch";
import { Position } from "@plywise/movegen";
import {
  defineGameTask,
  formatGame,
  type MappedGame,
  mapGames,
  readGames,
} from "@plywise/pgn/node";
import { findGames } from "@plywise/query";
import { countNotations, parseCounts } from "@plywise/san-rarity";
import type { FuzzTarget } from "../fuzzing";
import { oneOf } from "../mutations";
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

/** What one reader made of some bytes. */
interface Whole extends Outcome {
  readonly input: Buffer;
  readonly keepLegal: boolean;
}

async function checkShards(
  { input, keepLegal, ...whole }: Whole,
  shardBytes: number,
): Promise<void> {
  const task = defineGameTask<string[]>({
    name: "describe",
    shardBytes,
    initial: () => [],
    add: (list, game) => [...list, describe(game)],
    merge: (earlier, later) => [...earlier, ...later],
  });
  const { games, errors } = await readAll(async function* (handlers) {
    yield* (await mapGames(task, input, { ...handlers, keepLegal, runner })).result;
  });
  assert.deepEqual(games, whole.games.map(describe));
  assert.deepEqual(errors.map(String), whole.errors.map(String));
}

async function checkHits({ input, keepLegal, ...whole }: Whole): Promise<void> {
  const hits = await readAll((handlers) =>
    findGames(input, {}, { ...handlers, keepLegal, runner }),
  );
  assert.deepEqual(
    hits.games.map(({ game }) => formatGame(game)),
    whole.games.map(formatGame),
  );
}

async function checkScan({ input, keepLegal, ...whole }: Whole, asWritten: boolean): Promise<void> {
  const counts = await countNotations(input, {
    runner,
    asWritten,
    keepLegal,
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
    const keepLegal = pick(3) === 0;
    const outcome = await readAll((handlers) => readGames(input, { ...handlers, keepLegal }));
    const whole = { ...outcome, input, keepLegal };
    // Only its first shard can tell that a whole file is no PGN.
    const isPgn = whole.errors.every(({ place }) => place.game !== undefined);
    const shardBytes = 1 + pick(40) + (input.length >> (isPgn ? pick(5) : 0));
    const checks = [
      () => checkShards(whole, shardBytes),
      () => checkScan(whole, pick(2) === 0),
      () => checkHits(whole),
    ];
    await assert.doesNotReject(oneOf(pick, checks));
  },
} satisfies FuzzTarget;

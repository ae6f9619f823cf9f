import { kingDistance, type Square, squareFromIndex } from "@plywise/core";
import { checkOptions, integerFrom } from "@plywise/core/internal/checks";
import { BLACK } from "@plywise/core/internal/kernel";
import { SQUARE_BITS } from "../../assembly/layout";
import { scoreIn } from "../generated/statistics";
import { formatKataSetup, MOST_MOVES } from "./notation";
import { rookTable } from "./rook-table";

/** A start of the kata that White wins. */
export interface WonStart {
  /** As {@link WhitePlayer} takes it. */
  readonly setup: string;
  /** White's moves to mate against a perfect defence. */
  readonly mateIn: number;
}

/** Which starts {@link wonStarts} picks. */
export interface WonStartsOptions {
  /** By default 1,040, as many as the kata has. When fewer exist, all of them are given. */
  readonly count?: number | undefined;
  /** One distance, from 1 to 16 moves. By default the distances take turns. */
  readonly mateIn?: number | undefined;
  /** From 0 to 2^32 - 1; by default 1. The same options give the same starts in every release. */
  readonly seed?: number | undefined;
}

const KATA_GAMES = 1040;
const DISTANCES = Array.from({ length: MOST_MOVES }, (_, index) => index + 1);
const OPTIONS = {
  count: integerFrom(0),
  mateIn: integerFrom(1, MOST_MOVES),
  seed: integerFrom(0, 2 ** 32 - 1),
};

/** A start as a number is the squares of the white king, the rook and the black king. */
const START_BITS = 3 * SQUARE_BITS;
const STARTS = 1 << START_BITS;

const SHUFFLE_ROUNDS = 4;
/** Odd, and near 2^32 over the golden ratio. */
const SCRAMBLER = 0x9e3779b1;

/**
 * The start at `index` in a seeded order of all of them. Adding a key, multiplying by an odd number
 * and folding the high bits onto the low can each be undone, so no start comes twice.
 */
function shuffled(index: number, seed: number): number {
  let start = index;
  let key = seed;
  for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
    key = Math.imul((key ^ (key >>> 16)) + 1, SCRAMBLER);
    start = Math.imul(start + key, SCRAMBLER) & (STARTS - 1);
    start ^= start >>> (START_BITS / 2);
  }
  return start;
}

function squaresOf(start: number): [whiteKing: Square, rook: Square, blackKing: Square] {
  const squareAt = (field: number): Square =>
    squareFromIndex((start >> (field * SQUARE_BITS)) & 63);
  return [squareAt(2), squareAt(1), squareAt(0)];
}

/** A table cannot tell: one that was compressed gives the other starts their neighbours' scores. */
function isPossible(start: number): boolean {
  const [whiteKing, rook, blackKing] = squaresOf(start);
  return rook !== whiteKing && rook !== blackKing && kingDistance(whiteKing, blackKing) > 1;
}

/** For each of the distances, its first `most` starts in a seeded order. */
function startsAt(distances: number[], most: number, seed: number): number[][] {
  const { calls, table } = rookTable();
  const lists = distances.map((): number[] => []);
  const unfilled = new Map(distances.map((moves, index) => [scoreIn(2 * moves), lists[index]]));
  for (let index = 0; index < STARTS && unfilled.size > 0; index++) {
    const start = shuffled(index, seed);
    const score = calls.mateScoreAt(table, BLACK, start >> SQUARE_BITS, start & 63);
    const list = unfilled.get(score);
    if (list && isPossible(start) && list.push(start) === most) unfilled.delete(score);
  }
  return lists;
}

/**
 * Different starts of the kata that White wins, picked by a seed. With no options they are the 1,040
 * that stand in for the kata's own, which are not published: 65 at each distance from 1 to 16.
 *
 * @example
 * ```ts
 * const hardest = wonStarts({ mateIn: 16, count: 10, seed: 7 });
 * ```
 */
export function wonStarts(options: WonStartsOptions = {}): WonStart[] {
  const { count = KATA_GAMES, mateIn, seed = 1 } = checkOptions(options, OPTIONS);
  const distances = mateIn === undefined ? DISTANCES : [mateIn];

  // Where one distance has less than its share, the others make up the count.
  const share = Math.ceil(count / distances.length);
  let lists = startsAt(distances, share, seed);
  if (lists.some(({ length }) => length < share)) lists = startsAt(distances, count, seed);
  return distances
    .flatMap((moves, index) =>
      (lists[index] ?? []).map((start, round) => ({ start, moves, round })),
    )
    .sort((a, b) => a.round - b.round)
    .slice(0, count)
    .map(({ start, moves }) => ({ setup: formatKataSetup(...squaresOf(start)), mateIn: moves }));
}

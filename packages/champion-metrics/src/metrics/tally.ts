// The sums behind every figure. They add up over games, so a resample of games is a sum of tallies.
import { pointsOf, yearOf } from "../analysis/game-facts";
import { groupBy } from "../group-by";
import { gameAccuracy } from "./accuracy";
import { binFor } from "./expected-errors";
import { chanceChangeOf } from "./judge";
import type { Side, Study } from "./study";

export const SUM = {
  moves: 0,
  blunder: 1,
  mistake: 2,
  inaccuracy: 3,
  averagedMoves: 4,
  errors: 5,
  complexMoves: 6,
  complexities: 7,
  comparedErrors: 8,
  expectedErrors: 9,
  decidedGames: 10,
  points: 11,
  accurateGames: 12,
  accuracies: 13,
} as const;

export const SUMS: number = Object.keys(SUM).length;

/** One player's sums in one game, indexed by `SUM`. */
export interface Tally {
  readonly year: number | undefined;
  readonly sums: readonly number[];
}

function tallySide({ game, color, moves }: Side, { method, expectedErrors }: Study): Tally {
  const sums = new Array<number>(SUMS).fill(0);
  const add = (sum: number, value: number): void => {
    sums[sum] = (sums[sum] as number) + value;
  };
  const addSample = (count: number, sum: number, value: number | undefined): void => {
    if (value === undefined) return;
    add(count, 1);
    add(sum, value);
  };
  for (const { color: mover, verdict, error, complexity } of moves) {
    if (mover !== color) continue;
    add(SUM.moves, 1);
    if (verdict) add(SUM[verdict], 1);
    if (verdict !== "blunder" || method.averagesBlunders)
      addSample(SUM.averagedMoves, SUM.errors, error);
    addSample(SUM.complexMoves, SUM.complexities, complexity);
    if (verdict === "blunder" || complexity === undefined || !expectedErrors) continue;
    const expected = binFor(expectedErrors.bins, complexity).averageError;
    if (expected === null) continue;
    add(SUM.comparedErrors, error);
    add(SUM.expectedErrors, expected);
  }
  addSample(SUM.decidedGames, SUM.points, pointsOf(game, color));
  if (method.accuracy) {
    const changes = moves.map((move) => chanceChangeOf(move, method));
    addSample(SUM.accurateGames, SUM.accuracies, gameAccuracy(changes, color));
  }
  return { year: yearOf(game), sums };
}

/** Each player's tallies, a game at a time. */
export function talliesByPlayer(study: Study): Map<string, Tally[]> {
  const players = groupBy(study.sides, ({ player }) => player);
  return new Map(
    [...players].map(([player, sides]) => [player, sides.map((side) => tallySide(side, study))]),
  );
}

export function addInto(total: Float64Array, { sums }: Tally): void {
  for (let sum = 0; sum < SUMS; sum++) total[sum] = (total[sum] as number) + (sums[sum] as number);
}

export function totalOf(tallies: readonly Tally[]): Float64Array {
  const total = new Float64Array(SUMS);
  for (const tally of tallies) addInto(total, tally);
  return total;
}

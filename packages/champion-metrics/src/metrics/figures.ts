// From tallies to figures, each with an interval from resampling the games.
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Method } from "./method";
import { addInto, SUM, SUMS, type Tally, totalOf } from "./tally";

/** The figures that are rates or averages. */
export type FigureName =
  | "blundersPer1000"
  | "averageError"
  | "complexity"
  | "percentBetter"
  | "pointsPercent"
  | "accuracy";

/** A 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

/** How someone played in some games. A figure that the source or method cannot give is `null`. */
export interface Figures {
  readonly games: number;
  /** Those that the method counts. */
  readonly moves: number;
  readonly blunders: number;
  readonly mistakes: number | null;
  readonly inaccuracies: number | null;
  readonly blundersPer1000: number | null;
  /** Centipawns a move. */
  readonly averageError: number | null;
  readonly complexity: number | null;
  /** How much less the moves lost than is expected at their complexity. */
  readonly percentBetter: number | null;
  /** Of the games that have a result. */
  readonly pointsPercent: number | null;
  /** The mean of the games' accuracies. */
  readonly accuracy: number | null;
  /** `null` for a figure that is `null`, or that rests on a single game. */
  readonly intervals: Readonly<Record<FigureName, Interval | null>>;
  /** Whether `moves` is below `minMoves`. */
  readonly hasFewMoves: boolean;
}

/** Every figure is `offset + scale * numerator / denominator`, of two sums. */
const RATIOS: Record<
  FigureName,
  readonly [numerator: number, denominator: number, scale: number, offset: number]
> = {
  blundersPer1000: [SUM.blunder, SUM.moves, 1000, 0],
  averageError: [SUM.errors, SUM.averagedMoves, 1, 0],
  complexity: [SUM.complexities, SUM.complexMoves, 1, 0],
  percentBetter: [SUM.comparedErrors, SUM.expectedErrors, -100, 100],
  pointsPercent: [SUM.points, SUM.decidedGames, 100, 0],
  accuracy: [SUM.accuracies, SUM.accurateGames, 1, 0],
};

export const FIGURE_NAMES = Object.keys(RATIOS) as FigureName[];

const RESAMPLES = 400;
const TAIL = 0.025;

export function figureOf(total: Float64Array, name: FigureName): number | null {
  const [numerator, denominator, scale, offset] = RATIOS[name];
  const divisor = total[denominator] as number;
  return divisor > 0 ? offset + (scale * (total[numerator] as number)) / divisor : null;
}

function byFigure<T>(compute: (name: FigureName) => T): Record<FigureName, T> {
  return Object.fromEntries(FIGURE_NAMES.map((name) => [name, compute(name)])) as Record<
    FigureName,
    T
  >;
}

const resampledTotals = Array.from({ length: RESAMPLES }, () => new Float64Array(SUMS));
const resampledValues = new Float64Array(RESAMPLES);

/** Fills `resampledTotals`. The seed is fixed, so that the same games give the same intervals. */
function resample(tallies: readonly Tally[]): void {
  const random = xoroshiro128plus(1);
  for (const total of resampledTotals) {
    total.fill(0);
    for (let draw = 0; draw < tallies.length; draw++) {
      addInto(
        total,
        tallies[Math.floor(((random.next() >>> 0) / 2 ** 32) * tallies.length)] as Tally,
      );
    }
  }
}

function resampledInterval(name: FigureName): Interval {
  let count = 0;
  for (const total of resampledTotals) {
    const value = figureOf(total, name);
    if (value !== null) resampledValues[count++] = value;
  }
  const sorted = resampledValues.subarray(0, count).sort();
  const tail = Math.floor(count * TAIL);
  return [sorted[tail] as number, sorted[count - 1 - tail] as number];
}

function intervalsOf(tallies: readonly Tally[], total: Float64Array): Figures["intervals"] {
  if (tallies.length > 1) resample(tallies);
  return byFigure((name) => {
    const denominator = RATIOS[name][1];
    if (tallies.filter(({ sums }) => (sums[denominator] as number) > 0).length < 2) return null;
    // No resample can hold a blunder that was never made, so the rule of three bounds the rate.
    if (name === "blundersPer1000" && total[SUM.blunder] === 0) {
      return [0, Math.min(1000, 3000 / (total[SUM.moves] as number))];
    }
    return resampledInterval(name);
  });
}

export function figuresOf(
  tallies: readonly Tally[],
  { method, minMoves }: { method: Method; minMoves: number },
): Figures {
  const total = totalOf(tallies);
  const sum = (index: number): number => total[index] as number;
  return {
    games: tallies.length,
    moves: sum(SUM.moves),
    blunders: sum(SUM.blunder),
    mistakes: method.mistakeLoss === null ? null : sum(SUM.mistake),
    inaccuracies: method.inaccuracyLoss === null ? null : sum(SUM.inaccuracy),
    ...byFigure((name) => figureOf(total, name)),
    intervals: intervalsOf(tallies, total),
    hasFewMoves: sum(SUM.moves) < minMoves,
  };
}

const HIGHER_IS_BETTER: readonly FigureName[] = ["percentBetter", "pointsPercent", "accuracy"];

/** A figure, signed so that less is better. Without one, a player comes last. */
export function badness(value: number | null, figure: FigureName): number {
  if (value === null) return Number.MAX_VALUE;
  return HIGHER_IS_BETTER.includes(figure) ? -value : value;
}

/** Orders players by a figure, best first. */
export function compareBy(figure: FigureName, a: Figures, b: Figures): number {
  return badness(a[figure], figure) - badness(b[figure], figure);
}

// Gradient descent by Adam's method, within bounds and with a pull towards the start.
import type { KnownTerm } from "../evaluation/terms";
import { rangeOf, slotWeights, type Weights } from "../evaluation/weights";
import { errorGradient, PARAMETER_COUNT, type Sample } from "./gradient";

/** What moving a weight by one centipawn from its start costs, beside the sum of squared errors. */
const RIDGE = 1e-3;

// Adam's first step size, in centipawns, and how long it remembers gradients and their squares.
const FIRST_STEP = 3;
const MOMENTUM = 0.9;
const SMOOTHING = 0.99;

/** The parameters at the start, and the range that each may move in. */
export interface Bounds {
  readonly start: Float64Array;
  readonly least: Float64Array;
  readonly most: Float64Array;
}

export function boundsOf(from: Weights, terms: KnownTerm[]): Bounds {
  const start = new Float64Array(PARAMETER_COUNT);
  const [least, most] = [start.slice(), start.slice()];
  for (const term of terms) {
    for (const { slot, opening, endgame } of slotWeights(from, term)) {
      start.set([opening, endgame], 2 * slot);
      // A bonus stays a bonus and a penalty a penalty, or the term's sentence would mislead.
      const sign = term.mayChangeSign ? 0 : opening + endgame;
      least.fill(sign > 0 ? 0 : rangeOf(term)[0], 2 * slot, 2 * slot + 2);
      most.fill(sign < 0 ? 0 : rangeOf(term)[1], 2 * slot, 2 * slot + 2);
    }
  }
  return { start, least, most };
}

export function* descend(
  samples: Sample[],
  { start, least, most }: Bounds,
  k: number,
  steps: number,
): Generator<Float64Array> {
  const parameters = start.slice();
  const means = new Float64Array(PARAMETER_COUNT);
  const squares = new Float64Array(PARAMETER_COUNT);
  for (let step = 1; step <= steps; step++) {
    const size = FIRST_STEP * (1 - (step - 1) / steps);
    for (const [at, slope] of errorGradient(samples, parameters, k).entries()) {
      const value = parameters[at] as number;
      const pull = slope + 2 * RIDGE * (value - (start[at] as number));
      const mean = MOMENTUM * (means[at] as number) + (1 - MOMENTUM) * pull;
      const square = SMOOTHING * (squares[at] as number) + (1 - SMOOTHING) * pull ** 2;
      [means[at], squares[at]] = [mean, square];
      const direction = mean / (Math.sqrt(square / (1 - SMOOTHING ** step)) || 1);
      const moved = value - size * direction;
      parameters[at] = Math.max(least[at] as number, Math.min(moved, most[at] as number));
    }
    yield parameters;
  }
}

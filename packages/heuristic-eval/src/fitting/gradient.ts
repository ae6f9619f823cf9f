// The evaluation as a function of its weights, rebuilt from the ledger so that it has a gradient:
// a sum of weights times counts, less a share of the lead in a drawish ending.
import { SLOT_COUNT } from "../../assembly/layout";
import { ledgerOf } from "../evaluation/ledger";
import { isShare, termOfSlot } from "../evaluation/terms";
import type { Weights } from "../evaluation/weights";
import { expectedPoints } from "./prediction";
import type { PositionWithResult } from "./results-file";

/** Parameters are each slot's opening and endgame weight, side by side. */
export const PARAMETER_COUNT = 2 * SLOT_COUNT;

export interface Sample {
  readonly result: number;
  readonly phase: number;
  /** Pairs of a slot and White's count less Black's. */
  readonly counts: Int16Array;
  /** By colour, the slot of the share that it loses when it leads. */
  readonly shares: (number | undefined)[];
}

export function sampleOf({ position, result }: PositionWithResult, weights: Weights): Sample {
  const { phase, entries } = ledgerOf(position, weights);
  const counts = new Map<number, number>();
  const shares: (number | undefined)[] = [undefined, undefined];
  for (const { slot, side, times } of entries) {
    if (isShare(termOfSlot(slot))) shares[side] = slot;
    else counts.set(slot, (counts.get(slot) ?? 0) + (side === 0 ? times : -times));
  }
  const pairs: number[] = [];
  for (const [slot, count] of counts) if (count !== 0) pairs.push(slot, count);
  return { result, phase, counts: Int16Array.from(pairs), shares };
}

function blend(parameters: Float64Array, slot: number, phase: number): number {
  return (
    (parameters[2 * slot] as number) * phase + (parameters[2 * slot + 1] as number) * (1 - phase)
  );
}

function addBlended(gradient: Float64Array, slot: number, phase: number, amount: number): void {
  (gradient[2 * slot] as number) += amount * phase;
  (gradient[2 * slot + 1] as number) += amount * (1 - phase);
}

/** The gradient of the sum of squared errors. */
export function errorGradient(
  samples: readonly Sample[],
  parameters: Float64Array,
  k: number,
): Float64Array {
  const gradient = new Float64Array(PARAMETER_COUNT);
  for (const { result, phase, counts, shares } of samples) {
    let lead = 0;
    for (let at = 0; at < counts.length; at += 2) {
      lead += blend(parameters, counts[at] as number, phase) * (counts[at + 1] as number);
    }
    const share = shares[lead > 0 ? 0 : 1];
    const kept = share === undefined ? 1 : 1 + blend(parameters, share, phase) / 100;
    const points = expectedPoints(lead * kept, k);
    const slope = 2 * (points - result) * points * (1 - points) * k;
    for (let at = 0; at < counts.length; at += 2) {
      addBlended(gradient, counts[at] as number, phase, slope * kept * (counts[at + 1] as number));
    }
    if (share !== undefined) addBlended(gradient, share, phase, (slope * lead) / 100);
  }
  return gradient;
}

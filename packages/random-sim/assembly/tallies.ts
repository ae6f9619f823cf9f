// What all games add up to at each ply.
import {
  MAX_PLIES,
  TALLY_CHECKMATES,
  TALLY_COLUMNS,
  TALLY_GAMES,
  TALLY_MATERIAL,
  TALLY_STALEMATES,
} from "./layout";

const ROW_BYTES = TALLY_COLUMNS * 8;
export const TALLIES = heap.alloc((MAX_PLIES + 1) * ROW_BYTES);

const FRACTION_BITS = 52;
const EXPONENT_BIAS = 1023;
/** A term this many bits below another is lost in rounding, yet its square is still a normal float. */
const NEGLIGIBLE_BITS = 500;

/** The binary exponent of a positive float. */
export function exponentOf(value: f64): i32 {
  return <i32>(reinterpret<u64>(value) >> FRACTION_BITS) - EXPONENT_BIAS;
}

/** `value / 2 ** bits`, with no rounding. */
export function shiftedDown(value: f64, bits: i32): f64 {
  return reinterpret<f64>(reinterpret<u64>(value) - ((<u64>bits) << FRACTION_BITS));
}

@unmanaged
class Sums {
  sum: f64;
  squares: f64;

  add(value: f64): void {
    this.sum += value;
    this.squares += value * value;
  }
}

/** Sums in units of `2 ** exponent`, which follows the largest term, so that nothing overflows. */
@unmanaged
class ScaledSums extends Sums {
  exponent: i32;

  /** Adds `mantissa * 2 ** exponent`, where the mantissa is from 1 to 2. */
  addScaled(mantissa: f64, exponent: i32): void {
    let below = this.exponent - exponent;
    if (below < 0) {
      const factor = shiftedDown(1, min(-below, NEGLIGIBLE_BITS));
      this.sum *= factor;
      this.squares *= factor * factor;
      this.exponent = exponent;
      below = 0;
    }
    this.add(shiftedDown(mantissa, min(below, NEGLIGIBLE_BITS)));
  }
}

function cellAt(ply: i32, column: i32): usize {
  return TALLIES + ply * ROW_BYTES + (column << 3);
}

export function gamesAt(ply: i32): ScaledSums {
  return changetype<ScaledSums>(cellAt(ply, TALLY_GAMES));
}

export function checkmatesAt(ply: i32): ScaledSums {
  return changetype<ScaledSums>(cellAt(ply, TALLY_CHECKMATES));
}

export function stalematesAt(ply: i32): ScaledSums {
  return changetype<ScaledSums>(cellAt(ply, TALLY_STALEMATES));
}

export function materialAt(ply: i32): Sums {
  return changetype<Sums>(cellAt(ply, TALLY_MATERIAL));
}

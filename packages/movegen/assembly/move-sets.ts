// Legal moves as sets of targets. Counting them is a popcount, and only a move that is asked for
// is ever unpacked.
import { Bitboard, count, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Square } from "@plywise/core/assembly/square";
import { MOVE_TO_SHIFT } from "./layout";
import { Move } from "./move";

const SET_BYTES = 16;

/** Room for the sets of any position: two for a queen, a few for all pawns. */
export const MOVE_SETS_BYTES = 144 * SET_BYTES;

/** The stride of one piece's moves: only the target changes. */
export const FIXED_ORIGIN = 1 << MOVE_TO_SHIFT;
/** The stride of pawns that all make the same step: the origin changes with the target. */
export const TRAILING_ORIGIN = FIXED_ORIGIN + 1;

/** Moves that differ only by their target. Sets follow each other in memory, and some are empty. */
@unmanaged
export class MoveSet {
  targets: Bitboard;
  base: Move;
  stride: i32;

  get next(): MoveSet {
    return changetype<MoveSet>(changetype<usize>(this) + SET_BYTES);
  }

  moveTo(target: Square): Move {
    return this.base + target * this.stride;
  }
}

/** The first set of a buffer: `moveSetsAt(memory.data(MOVE_SETS_BYTES, 16))`. */
export function moveSetsAt(address: usize): MoveSet {
  return changetype<MoveSet>(address);
}

/** The move at `index`, which must be below the number of moves in the sets. */
export function nthMove(sets: MoveSet, index: i32): Move {
  for (; index >= count(sets.targets); sets = sets.next) index -= count(sets.targets);
  let targets = sets.targets;
  for (; index > 0; index--) targets = withoutFirst(targets);
  return sets.moveTo(first(targets));
}

/** Writes the sets' `total` moves as 32-bit integers, in the order of `nthMove`. */
export function listMoves(sets: MoveSet, total: i32, list: usize): void {
  for (const end = list + (total << 2); list < end; sets = sets.next) {
    for (let targets = sets.targets; targets; targets = withoutFirst(targets), list += 4) {
      store<Move>(list, sets.moveTo(first(targets)));
    }
  }
}

/** One move of a list that `listMoves` wrote. */
export function moveAt(list: usize, index: i32): Move {
  return load<Move>(list + (index << 2));
}

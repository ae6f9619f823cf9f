// Legal moves as sets of targets. Counting them is a popcount, and only a move that is asked for
// is ever unpacked.
import { Bitboard, count, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { nthSquare } from "@plywise/core/assembly/nth-square";
import { Square } from "@plywise/core/assembly/square";
import { MAX_MOVES, MOVE_TO_SHIFT } from "./layout";
import { Move } from "./move";

const SET_BYTES = 16;

// A buffer has a slot for each move, and a set lies in the slot of its first. After the slots comes
// a byte for each move: its place in its set. So any move is found without a search.
const PLACES_OFFSET = MAX_MOVES * SET_BYTES;
/** Enough for the largest set, a rook's 14 moves. */
const PLACES = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 16);

/** Room for the sets of any position. */
export const MOVE_SETS_BYTES = PLACES_OFFSET + MAX_MOVES;

/** The stride of one piece's moves: only the target changes. */
export const FIXED_ORIGIN = 1 << MOVE_TO_SHIFT;
/** The stride of pawns that all make the same step: the origin changes with the target. */
export const TRAILING_ORIGIN = FIXED_ORIGIN + 1;

/** Moves that differ only by their target. */
@unmanaged
export class MoveSet {
  targets: Bitboard;
  base: Move;
  stride: i32;

  get next(): MoveSet {
    return slotAt(this, count(this.targets));
  }

  moveTo(target: Square): Move {
    return this.base + target * this.stride;
  }
}

/** The first set of a buffer: `moveSetsAt(memory.data(MOVE_SETS_BYTES, 16))`. */
export function moveSetsAt(address: usize): MoveSet {
  return changetype<MoveSet>(address);
}

function slotAt(sets: MoveSet, index: i32): MoveSet {
  return changetype<MoveSet>(changetype<usize>(sets) + index * SET_BYTES);
}

/** Puts a set after the `found` moves that `sets` hold, and returns how many they hold then. */
export function addSet(sets: MoveSet, found: i32, targets: Bitboard, base: Move, stride: i32): i32 {
  const set = slotAt(sets, found);
  set.targets = targets;
  set.base = base;
  set.stride = stride;
  v128.store(changetype<usize>(sets) + found, v128.load(PLACES), PLACES_OFFSET);
  return found + count(targets);
}

function placeInSet(sets: MoveSet, index: i32): i32 {
  return load<u8>(changetype<usize>(sets) + index, PLACES_OFFSET);
}

/** The move at `index`, which must be below the number of moves in the sets. */
export function nthMove(sets: MoveSet, index: i32): Move {
  const place = placeInSet(sets, index);
  const set = slotAt(sets, index - place);
  return set.moveTo(nthSquare(set.targets, place));
}

/** Writes the sets' `total` moves as 32-bit integers, in the order of `nthMove`. */
export function listMoves(sets: MoveSet, total: i32, list: usize): void {
  // One loop for all sets, since a loop for each would end where no processor can predict.
  let targets: Bitboard = 0;
  for (let index = 0; index < total; index++) {
    const place = placeInSet(sets, index);
    const set = slotAt(sets, index - place);
    targets = select<Bitboard>(withoutFirst(targets), set.targets, place);
    store<Move>(list + (index << 2), set.moveTo(first(targets)));
  }
}

/** One move of a list that `listMoves` wrote. */
export function moveAt(list: usize, index: i32): Move {
  return load<Move>(list + (index << 2));
}

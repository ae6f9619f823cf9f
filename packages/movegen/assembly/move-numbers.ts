// JavaScript makes one object for each move and shares it. It finds them by numbers that are given
// out in turn, since a table of objects by code would be sparse, and would miss the cache.
import { MOVE_CAPTURED_SHIFT, MOVE_KIND_SHIFT, MOVE_TO_SHIFT } from "./layout";
import { Move, originOf, targetOf } from "./move";

/** More than there are moves, with each role that they could capture. */
const MOST_MOVES = 1 << 16;
/** By move: its number plus one, or 0. Most pages are never touched, and so take no memory. */
const NUMBERS = heap.alloc((8 << MOVE_CAPTURED_SHIFT) * 2);
const MOVES = heap.alloc(MOST_MOVES * 4);

let numbered = 0;

/** The origin above the target, so that one piece's moves lie together. */
function cellOf(move: Move): usize {
  const squares = (originOf(move) << MOVE_TO_SHIFT) | targetOf(move);
  return NUMBERS + ((((move >> MOVE_KIND_SHIFT) << MOVE_KIND_SHIFT) | squares) << 1);
}

/** The number of a move that names the role it captures. */
export function numberOf(move: Move): i32 {
  const known: i32 = load<u16>(cellOf(move));
  if (known) return known - 1;
  store<Move>(MOVES + (numbered << 2), move);
  store<u16>(cellOf(move), numbered + 1);
  return numbered++;
}

export function numberedCount(): i32 {
  return numbered;
}

export function numberedMove(number: i32): Move {
  return load<Move>(MOVES + (number << 2));
}

// The enemy's pieces as a byte for each square, so that a list of moves learns what each captures
// without a branch.
import { Bitboard } from "@plywise/core/assembly/bitboard";
import { Board, Role } from "@plywise/core/assembly/board";
import { PAWN } from "@plywise/core/assembly/layout";
import { EN_PASSANT } from "./layout";
import { kindOf, Move, targetOf } from "./move";

const VICTIMS = memory.data(64, 16);

/** A byte for each of the lowest 16 squares: `value` if it is in the set, else 0. */
function spread(squares: Bitboard, value: i8): v128 {
  const ranks = i8x16.swizzle(i64x2.splat(squares), i64x2(0, 0x0101010101010101));
  const files = i64x2.splat(0x8040201008040201);
  return v128.and(i8x16.eq(v128.and(ranks, files), files), i8x16.splat(value));
}

export function findVictims(board: Board): void {
  // The squares whose role has each binary digit. `NO_ROLE` is six.
  const ones = (board.knights | board.rooks | board.kings) & board.them;
  const twos = board.bishops | board.rooks | ~board.them;
  const fours = board.queens | board.kings | ~board.them;
  for (let square = 0; square < 64; square += 16) {
    const low = v128.or(spread(ones >> square, 1), spread(twos >> square, 2));
    v128.store(square, v128.or(low, spread(fours >> square, 4)), VICTIMS);
  }
}

/** `capturedRole`, on the board that `findVictims` saw last. */
export function victimOf(move: Move): Role {
  return kindOf(move) === EN_PASSANT ? PAWN : load<u8>(targetOf(move), VICTIMS);
}

import { pawnAttacks } from "@plywise/core/assembly/attacks";
import { Bitboard, bit, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { opposite, pawnStep } from "@plywise/core/assembly/color";
import { NO_SQUARE } from "@plywise/core/assembly/layout";
import { Square } from "@plywise/core/assembly/square";
import { leavesKingSafe } from "./threats";

/** Our pawns that may legally take the pawn which has just crossed `passed`. */
export function enPassantCapturers(board: Board, passed: Square): Bitboard {
  const victim = passed - pawnStep(board.turn);
  let capturers: Bitboard = 0;
  let pawns = pawnAttacks(opposite(board.turn), passed) & board.pawns & board.us;
  for (; pawns; pawns = withoutFirst(pawns)) {
    if (leavesKingSafe(board, first(pawns), passed, victim)) capturers |= bit(first(pawns));
  }
  return capturers;
}

/** Records the square only if a capture is legal, so that FEN, hash and repetition all agree. */
export function offerEnPassant(board: Board, passed: Square): void {
  board.enPassant = enPassantCapturers(board, passed) ? passed : NO_SQUARE;
}

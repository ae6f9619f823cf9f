import { DARK_SQUARES, hasSeveral } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { countMoves } from "./generate";
import { isCheck } from "./threats";

export function isCheckmate(board: Board): bool {
  return isCheck(board) && countMoves(board) === 0;
}

export function isStalemate(board: Board): bool {
  return countMoves(board) === 0 && !isCheck(board);
}

/** Besides the kings there is at most one minor piece, or only bishops on squares of one colour. */
export function isInsufficientMaterial(board: Board): bool {
  if (board.pawns | board.rooks | board.queens) return false;
  if (board.knights) return !hasSeveral(board.knights | board.bishops);
  return !(board.bishops & DARK_SQUARES) || !(board.bishops & ~DARK_SQUARES);
}

import { Bitboard, count } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { BLACK, WHITE } from "@plywise/core/assembly/layout";

function materialOn(board: Board, squares: Bitboard): i32 {
  return (
    count(squares & board.pawns) +
    3 * count(squares & (board.knights | board.bishops)) +
    5 * count(squares & board.rooks) +
    9 * count(squares & board.queens)
  );
}

/** White's material less Black's, in pawns. */
export function materialBalance(board: Board): i32 {
  return materialOn(board, board.ofColor(WHITE)) - materialOn(board, board.ofColor(BLACK));
}

import { Bitboard } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { Square } from "@plywise/core/assembly/square";
import { loneBlockers, slidersAimedAt } from "@plywise/movegen/assembly/threats";

/** Our pieces that stand alone between one of our sliders and their king. */
export function uncoverers(board: Board, king: Square): Bitboard {
  return loneBlockers(king, slidersAimedAt(board, king) & board.us, board.occupied) & board.us;
}

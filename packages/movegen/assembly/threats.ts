// Who attacks what: attackers, checks and pins.
import {
  between,
  bishopAttacks,
  diagonalRays,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  rookAttacks,
  straightRays,
} from "@plywise/core/assembly/attacks";
import { Bitboard, bit, first, hasSeveral, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { Color, opposite } from "@plywise/core/assembly/color";
import { Square } from "@plywise/core/assembly/square";

/** The pieces of `color` that attack a square, were the board `occupied` as given. */
export function attackersOf(
  board: Board,
  square: Square,
  color: Color,
  occupied: Bitboard,
): Bitboard {
  const attackers =
    (pawnAttacks(opposite(color), square) & board.pawns) |
    (knightAttacks(square) & board.knights) |
    (kingAttacks(square) & board.kings) |
    (bishopAttacks(square, occupied) & board.diagonalSliders) |
    (rookAttacks(square, occupied) & board.straightSliders);
  return attackers & board.ofColor(color);
}

export function checkersOf(board: Board): Bitboard {
  return attackersOf(board, board.ourKing, opposite(board.turn), board.occupied);
}

export function isCheck(board: Board): bool {
  return checkersOf(board) !== 0;
}

/** Sliders of either colour that would attack a square on an empty board. */
export function slidersAimedAt(board: Board, square: Square): Bitboard {
  return (
    (diagonalRays(square) & board.diagonalSliders) | (straightRays(square) & board.straightSliders)
  );
}

/** The men of either colour that stand alone between a square and one of the sliders aimed at it. */
export function loneBlockers(square: Square, snipers: Bitboard, occupied: Bitboard): Bitboard {
  let lone: Bitboard = 0;
  for (; snipers; snipers = withoutFirst(snipers)) {
    const blockers = between(square, first(snipers)) & occupied;
    if (!hasSeveral(blockers)) lone |= blockers;
  }
  return lone;
}

/** The pieces of `color` that stand alone between their king and an enemy slider. */
export function pinnedPieces(board: Board, color: Color): Bitboard {
  const own = board.ofColor(color);
  const king = first(board.kings & own);
  return loneBlockers(king, slidersAimedAt(board, king) & ~own, board.occupied) & own;
}

/** Whether our king is safe once a piece has moved and taken whatever stood on `victim`. */
export function leavesKingSafe(board: Board, from: Square, to: Square, victim: Square): bool {
  const king = from === board.ourKing ? to : board.ourKing;
  const occupied = (board.occupied & ~(bit(from) | bit(victim))) | bit(to);
  return (attackersOf(board, king, opposite(board.turn), occupied) & ~bit(victim)) === 0;
}

// Castling as Chess960 defines it, which includes the standard game.
import { between, rookAttacks } from "@plywise/core/assembly/attacks";
import { Bitboard, bit, first, rankSquares, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { rankOf, Square, squareAt } from "@plywise/core/assembly/square";

/** The g-file or the c-file. */
export function castledKing(king: Square, rook: Square): Square {
  return squareAt(rook > king ? 6 : 2, rankOf(king));
}

/** The f-file or the d-file. */
export function castledRook(king: Square, rook: Square): Square {
  return squareAt(rook > king ? 5 : 3, rankOf(king));
}

function pathOf(from: Square, to: Square): Bitboard {
  return between(from, to) | bit(to);
}

/** Our rooks with the right to castle and no piece between them and the king. */
export function unblockedCastlingRooks(board: Board, king: Square): Bitboard {
  return board.castlingRooks & board.us & rookAttacks(king, board.occupied);
}

/** Those of the `rooks` with which the king, not in check, may castle now. */
export function safeCastlingRooks(board: Board, rooks: Bitboard, danger: Bitboard): Bitboard {
  const king = board.ourKing;
  let safe: Bitboard = 0;
  for (; rooks; rooks = withoutFirst(rooks)) {
    const rook = first(rooks);
    const others = board.occupied ^ bit(king) ^ bit(rook);
    const kingPath = pathOf(king, castledKing(king, rook));
    if ((kingPath | pathOf(rook, castledRook(king, rook))) & others) continue;
    if (kingPath & danger) continue;
    // In Chess960 the rook may have been shielding the king's new square.
    const intruders = board.straightSliders & board.them & rankSquares(rankOf(king));
    if (intruders && rookAttacks(castledKing(king, rook), others) & intruders) continue;
    safe |= bit(rook);
  }
  return safe;
}

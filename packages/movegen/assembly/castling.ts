// Castling as Chess960 defines it, which includes the standard game.
import { between, rankAttacks } from "@plywise/core/assembly/attacks";
import { Bitboard, bit, first, lowest, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { fileOf, rankOf, Square, squareAt } from "@plywise/core/assembly/square";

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

@unmanaged
class Paths {
  /** The squares that must be empty. */
  both: Bitboard;
  /** The squares that must not be attacked. */
  king: Bitboard;
}

const PATHS_BYTES = 16;
const PATHS = memory.data(64 * 8 * PATHS_BYTES, 16);

function pathsOf(king: Square, rook: Square): Paths {
  return changetype<Paths>(PATHS + ((rook << 3) + fileOf(king)) * PATHS_BYTES);
}

for (let rook = 0; rook < 64; rook++) {
  for (let file = 0; file < 8; file++) {
    const king = squareAt(file, rankOf(rook));
    const paths = pathsOf(king, rook);
    paths.king = pathOf(king, castledKing(king, rook));
    paths.both = (paths.king | pathOf(rook, castledRook(king, rook))) & ~(bit(king) | bit(rook));
  }
}

/** Every square that castling may need empty or safe: the b-file to the g-file. */
export function castlingZone(king: Square): Bitboard {
  return between(squareAt(0, rankOf(king)), squareAt(7, rankOf(king)));
}

/** Our rooks with the right to castle and no piece between them and the king. */
export function unblockedCastlingRooks(board: Board, king: Square): Bitboard {
  const rooks = board.castlingRooks & board.us;
  return rooks ? rooks & rankAttacks(king, board.occupied) : 0;
}

/** Those of the `rooks` with which the king, not in check, may castle now. */
export function safeCastlingRooks(
  board: Board,
  king: Square,
  rooks: Bitboard,
  danger: Bitboard,
): Bitboard {
  const intruders = board.straightSliders & board.them;
  let safe: Bitboard = 0;
  for (; rooks; rooks = withoutFirst(rooks)) {
    const rook = first(rooks);
    const paths = pathsOf(king, rook);
    if ((paths.both & board.occupied) | (paths.king & danger)) continue;
    // In Chess960 the rook may have been shielding the king's new square.
    if (rankAttacks(castledKing(king, rook), board.occupied ^ bit(rook)) & intruders) continue;
    safe |= lowest(rooks);
  }
  return safe;
}

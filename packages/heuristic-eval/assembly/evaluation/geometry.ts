import {
  BACK_RANKS,
  Bitboard,
  DARK_SQUARES,
  FILE_A,
  FILE_H,
  has,
  rankSquares,
} from "@plywise/core/assembly/bitboard";
import { Black, colorOf, isWhite, relativeRank, White } from "@plywise/core/assembly/color";
import { fileOf, rankOf, Square } from "@plywise/core/assembly/square";

/** d4, e4, d5 and e5. */
export const CENTRE: Bitboard = 0x0000001818000000;
/** c3 to f6. */
export const WIDE_CENTRE: Bitboard = 0x00003c3c3c3c0000;
export const CENTRE_FILES: Bitboard = (FILE_A << 3) | (FILE_A << 4);
export const ROOK_FILES: Bitboard = FILE_A | FILE_H;
export const CORNERS: Bitboard = ROOK_FILES & BACK_RANKS;

/** A rank counted from 0 on the side's own edge. */
export function ownRankOf<Side>(square: Square): i32 {
  return relativeRank(colorOf<Side>(), rankOf(square));
}

export function ownRank<Side>(rank: i32): Bitboard {
  return rankSquares(relativeRank(colorOf<Side>(), rank));
}

/** From 0 for the outer files or ranks to 3 for the middle ones. */
export function fromEdge(line: i32): i32 {
  return min(line, 7 - line);
}

export function kingDistance(a: Square, b: Square): i32 {
  return max(abs(fileOf(a) - fileOf(b)), abs(rankOf(a) - rankOf(b)));
}

export function sideways(squares: Bitboard): Bitboard {
  return ((squares & ~FILE_A) >> 1) | ((squares & ~FILE_H) << 1);
}

export function retreat<Side>(squares: Bitboard): Bitboard {
  return isWhite<Side>() ? squares >> 8 : squares << 8;
}

function forward<Side>(squares: Bitboard, bits: u64): Bitboard {
  return isWhite<Side>() ? squares << bits : squares >> bits;
}

/** All squares in front of these, on their files. */
export function aheadOf<Side>(squares: Bitboard): Bitboard {
  let span = forward<Side>(squares, 8);
  span |= forward<Side>(span, 8);
  span |= forward<Side>(span, 16);
  return span | forward<Side>(span, 32);
}

export function behind<Side>(squares: Bitboard): Bitboard {
  return isWhite<Side>() ? aheadOf<Black>(squares) : aheadOf<White>(squares);
}

export function filesOf(squares: Bitboard): Bitboard {
  return squares | aheadOf<White>(squares) | aheadOf<Black>(squares);
}

export function squaresColoredLike(square: Square): Bitboard {
  return select<Bitboard>(DARK_SQUARES, ~DARK_SQUARES, has(DARK_SQUARES, square));
}

export function coversBothColors(squares: Bitboard): bool {
  return (squares & DARK_SQUARES) !== 0 && (squares & ~DARK_SQUARES) !== 0;
}

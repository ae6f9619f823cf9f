import { Bitboard, FILE_A, FILE_H } from "./bitboard";
import { BLACK, WHITE } from "./layout";

export type Color = i32;

// As type parameters (`advance<White>`), these compile a function once for each colour.
export class White {}
export class Black {}

export function isWhite<Side>(): bool {
  return idof<Side>() === idof<White>();
}

export function colorOf<Side>(): Color {
  return isWhite<Side>() ? WHITE : BLACK;
}

export function opposite(color: Color): Color {
  return color ^ 1;
}

/** What a pawn's step adds to its square. */
export function pawnStep(color: Color): i32 {
  return 8 - (color << 4);
}

/** A rank counted from `color`'s own side of the board. */
export function relativeRank(color: Color, rank: i32): i32 {
  return rank ^ (color * 7);
}

export function advance<Side>(squares: Bitboard): Bitboard {
  return isWhite<Side>() ? squares << 8 : squares >> 8;
}

/** One step diagonally forward, towards the a-file. */
export function advanceWest<Side>(squares: Bitboard): Bitboard {
  return isWhite<Side>() ? (squares & ~FILE_A) << 7 : (squares & ~FILE_A) >> 9;
}

/** One step diagonally forward, towards the h-file. */
export function advanceEast<Side>(squares: Bitboard): Bitboard {
  return isWhite<Side>() ? (squares & ~FILE_H) << 9 : (squares & ~FILE_H) >> 7;
}

/** Every square that one of these pawns attacks. */
export function attackedByPawns<Side>(pawns: Bitboard): Bitboard {
  return advanceWest<Side>(pawns) | advanceEast<Side>(pawns);
}

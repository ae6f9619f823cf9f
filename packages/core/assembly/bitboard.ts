import { Square } from "./square";

/** A set of squares: bit 0 is a1, bit 63 is h8. */
export type Bitboard = u64;

export const ALL_SQUARES: Bitboard = 0xffffffffffffffff;
export const DARK_SQUARES: Bitboard = 0xaa55aa55aa55aa55;
export const FILE_A: Bitboard = 0x0101010101010101;
export const FILE_H: Bitboard = FILE_A << 7;
export const RANK_1: Bitboard = 0xff;
export const RANK_8: Bitboard = RANK_1 << 56;
export const BACK_RANKS: Bitboard = RANK_1 | RANK_8;

export function bit(square: Square): Bitboard {
  return (<Bitboard>1) << square;
}

export function has(squares: Bitboard, square: Square): bool {
  return <bool>((squares >> square) & 1);
}

export function fileSquares(file: i32): Bitboard {
  return FILE_A << file;
}

export function rankSquares(rank: i32): Bitboard {
  return RANK_1 << (rank << 3);
}

export function count(squares: Bitboard): i32 {
  return <i32>popcnt(squares);
}

/** The lowest square, or `NO_SQUARE` in an empty set. */
export function first(squares: Bitboard): Square {
  return <Square>ctz(squares);
}

/** The set of only the lowest square. */
export function lowest(squares: Bitboard): Bitboard {
  return squares & (0 - squares);
}

export function withoutFirst(squares: Bitboard): Bitboard {
  return squares & (squares - 1);
}

export function hasSeveral(squares: Bitboard): bool {
  return withoutFirst(squares) !== 0;
}

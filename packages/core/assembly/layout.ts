// What kernels and TypeScript must agree on. Both compile this file, so it holds only constants.

/** Raised whenever a layout that crosses between packages changes. */
export const LAYOUT_VERSION = 1;

export const WHITE = 0;
export const BLACK = 1;

export const PAWN = 0;
export const KNIGHT = 1;
export const BISHOP = 2;
export const ROOK = 3;
export const QUEEN = 4;
export const KING = 5;
export const NO_ROLE = 6;

/** Squares count from a1 = 0 and b1 = 1 to h8 = 63. */
export const NO_SQUARE = 64;

/** The size of a `PackedBoard` in 32-bit words. */
export const PACKED_BOARD_WORDS = 11;
/** Its leading words, without the move counters: two positions repeat when these are equal. */
export const PACKED_IDENTITY_WORDS = 9;

// What the kernel and TypeScript must agree on. Both compile this file, so it holds only constants.

/** Names the cached files. Raise it whenever a table's bytes change, so that they are rebuilt. */
export const TABLE_FORMAT = 1;

export const MAX_MEN = 4;

// A score is one byte, and the side to move wants it high: `MATE - plies` when it gives mate,
// `plies - MATE` when it is mated.
export const MATE = 127;
export const DRAW = 0;
/** Stored where the men make no position. */
export const NO_POSITION = -128;

// A man is a role, with its colour above it.
export const MAN_COLOR_SHIFT = 3;
export const MAN_BITS = 4;
export const NO_MAN = 6;

/** A placement packs the squares of all men but the black king, the first man's highest. */
export const SQUARE_BITS = 6;

// Why no table has a board.
export const TOO_MANY_MEN = -1;
export const MAY_CASTLE = -2;

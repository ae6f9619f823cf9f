// What the kernel and TypeScript must agree on. Both compile this file, so it holds only constants.

/** Stored weights go by these names, never by the numbers. */
export enum Term {
  pawn,
  knight,
  bishop,
  rook,
  queen,
  isolatedPawn,
  doubledPawn,
  backwardPawn,
  backwardPawnAttack,
  centralPawnAdvance,
  rookPawn,
  development,
  centralKnight,
  knightOutpost,
  unpairedKnight,
  endgameBishop,
  badBishop,
  cornerBishop,
  centralBishop,
  goodBishop,
  bishopAttacksKing,
  bishopPair,
  bishopPairUnopposed,
  bishopPairPawns,
  bishopPairAgainstBadBishop,
  unpairedBishop,
  rookAttackingOnOpenFile,
  rookOnSemiOpenFile,
  rookOnOpenFile,
  rookAndBishop,
  queenAndKnight,
  centralKingInOpening,
  centralKingInEndgame,
  kingOnOpenFile,
  kingWithoutPawns,
  hangingPiece,
  exchangesWhenAhead,
  endgameMinor,
  loneMinor,
  endgameRook,
  pawnPlacement,
  knightPlacement,
  bishopPlacement,
  rookPlacement,
  queenPlacement,
  kingPlacement,
  mobility,
  crampedPiece,
  bishopBehindPawns,
  connectedPawn,
  passedPawn,
  freePassedPawn,
  passedPawnAndKings,
  unstoppablePawn,
  threat,
  loosePawn,
  pawnShield,
  openFileNearKing,
  kingAttack,
  safeCheck,
  matingNet,
  tempo,
  drawishEnding,
}

export const TERM_COUNT = Term.drawishEnding + 1;

/** A term may have a weight for each of several cases, such as the rank of a passed pawn. */
export const CASES_PER_TERM = 16;
/** A weight's slot is its term times `CASES_PER_TERM`, plus its case. */
export const SLOT_COUNT = TERM_COUNT * CASES_PER_TERM;

/** The phase with all pieces on the board. With only kings and pawns it is 0. */
export const OPENING_PHASE = 24;

// An entry of the ledger, in 32-bit words.
export const ENTRY_SLOT = 0;
export const ENTRY_COLOR = 1;
export const ENTRY_TIMES = 2;
export const ENTRY_CENTIPAWNS = 3;
/** A bitboard, so two words. */
export const ENTRY_SQUARES = 4;
export const ENTRY_WORDS = 6;

/** The score of giving mate now. Each ply until the mate takes one off. */
export const MATE_SCORE = 32000;
/** The deepest iteration. */
export const MAX_DEPTH = 64;
/** The longest line, with extensions and quiescence. */
export const MAX_PLY = 128;
/** Scores from here on are mates. */
export const SLOWEST_MATE = MATE_SCORE - 1000;

/** Older positions cannot repeat before the 50-move rule ends the line. */
export const MAX_EARLIER_POSITIONS = 100;

// A candidate's line, in 32-bit words.
export const LINE_SCORE = 0;
export const LINE_LENGTH = 1;
export const LINE_MOVES = 2;
export const LINE_WORDS = LINE_MOVES + MAX_PLY;

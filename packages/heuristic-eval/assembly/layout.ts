// What the kernel and TypeScript must agree on. Both compile this file, so it holds only constants.

/** A placement has a case for each rank, then each pair of files, then each square. */
export const FIRST_FILE_CASE = 8;
export const FIRST_SQUARE_CASE = FIRST_FILE_CASE + 4;
export const PLACEMENT_CASES = FIRST_SQUARE_CASE + 64;
/** A pawn storms a king on this many ranks, from that king's second. */
export const STORM_RANKS = 4;

/**
 * The slot of each term's weight. A term with several cases, such as the ranks of a passed pawn, has
 * a slot for each, which the next term steps over. Stored weights go by these names, never
 * by the numbers.
 */
export enum Term {
  pawn,
  knight,
  bishop,
  rook,
  queen,
  isolatedPawn,
  doubledPawn = isolatedPawn + 4,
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
  bishopPairAgainstBadBishop = bishopPairPawns + 2,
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
  endgameRook = loneMinor + 2,
  pawnPlacement,
  knightPlacement = pawnPlacement + 76,
  bishopPlacement = knightPlacement + 76,
  rookPlacement = bishopPlacement + 76,
  queenPlacement = rookPlacement + 76,
  kingPlacement = queenPlacement + 76,
  mobility = kingPlacement + 76,
  crampedPiece = mobility + 4,
  bishopBehindPawns = crampedPiece + 4,
  connectedPawn,
  passedPawn = connectedPawn + 6,
  freePassedPawn = passedPawn + 6,
  passedPawnAndKings = freePassedPawn + 6,
  unstoppablePawn = passedPawnAndKings + 2,
  threat,
  loosePawn = threat + 3,
  pawnShield,
  openFileNearKing = pawnShield + 2,
  kingAttack,
  safeCheck = kingAttack + 5,
  matingNet = safeCheck + 4,
  tempo,
  pawnPhalanx,
  exposedPawn = pawnPhalanx + 6,
  candidatePawn,
  protectedPassedPawn = candidatePawn + 6,
  passedPawnFile = protectedPassedPawn + 6,
  clearPassedPawn = passedPawnFile + 4,
  escortedPassedPawn = clearPassedPawn + 6,
  blockadedPassedPawn = escortedPassedPawn + 6,
  rookBehindPassedPawn = blockadedPassedPawn + 6,
  shelterGap = rookBehindPassedPawn + 2,
  pawnStorm = shelterGap + 20,
  kingFarFromPawns = pawnStorm + 20,
  castlingRight = kingFarFromPawns + 2,
  shutInPiece,
  reach = shutInPiece + 4,
  minorBehindPawn = reach + 4,
  bishopOutpost,
  outpostInReach,
  longDiagonal,
  bishopBehindFixedPawns,
  bishopFacingPawns,
  rookOnClosedFile,
  connectedRooks,
  piecesAndPawns,
  knightInClosedPosition = piecesAndPawns + 3,
  spareMajor,
  space,
  contestedSquares,
  pressure,
  outnumbered = pressure + 8,
  pawnPushThreat,
  queenHarassed,
  pinned = queenHarassed + 2,
  queenInLine = pinned + 2,
  unguardedPiece,
  firstToStrike,
  xRay = firstToStrike + 2,
  supportedCheck = xRay + 3,
  riskyCheck = supportedCheck + 2,
  kingFlank,
  airyKing = kingFlank + 3,
  boxedKing,
  kingDanger,
  drawishEnding,
  bookDraw = drawishEnding + 7,
  fewPawns = bookDraw + 6,
  oneWing = fewPawns + 2,
}

export const SLOT_COUNT = Term.oneWing + 1;
/** From this slot on, a weight is a percentage of the lead. */
export const FIRST_SHARE = Term.drawishEnding;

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

/** The table's entries that one thread can send, or receive from another, at a time. */
export const MAILBOX_ENTRIES = 512;
export const MAIL_BYTES = 24;

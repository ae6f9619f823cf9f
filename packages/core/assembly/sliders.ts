// Bishop and rook attacks from tables of answers. The blockers on a slider's rays, times a number
// that gathers them into the top bits, give the index. A rook asks about its rank and its file apart:
// one table for both would be twelve times the size, and a game's ever new positions would miss the cache.
import {
  BACK_RANKS,
  Bitboard,
  bit,
  count,
  FILE_A,
  FILE_H,
  fileSquares,
  has,
  rankSquares,
} from "./bitboard";
import { BISHOP_MAGICS } from "./magics";
import { fileOf, isOnBoard, rankOf, Square, squareAt } from "./square";

// Each of these has eight bytes for a square. Separate tables let an instruction add their address.
const BISHOP_BLOCKERS = memory.data(64 * 8, 8);
const BISHOP_SHIFTS = memory.data(64 * 8, 8);
const BISHOP_STARTS = memory.data(64 * 8, 8);
const FILE_BLOCKERS = memory.data(64 * 8, 8);
const FILE_MAGICS = memory.data(64 * 8, 8);

/** Only the six inner squares of a rank or a file can hide others. */
const LINE_BITS = 6;
const RANK_ANSWERS = memory.data((64 * 8) << LINE_BITS, 8);
const FILE_ANSWERS = memory.data((64 * 8) << LINE_BITS, 8);
const BISHOP_ANSWERS = memory.data(5248 * 8, 8);

/** The diagonal from c2 to h7. Multiplying by it lays the a-file's inner squares along the top rank. */
const A_FILE_MAGIC: u64 = 0x0080402010080400;

function bishopEntry(square: Square, occupied: Bitboard): usize {
  const cell = square << 3;
  const product = (occupied & load<u64>(cell, BISHOP_BLOCKERS)) * load<u64>(cell, BISHOP_MAGICS);
  return (
    load<usize>(cell, BISHOP_STARTS) + ((<usize>(product >> load<u64>(cell, BISHOP_SHIFTS))) << 3)
  );
}

function fileEntry(square: Square, occupied: Bitboard): usize {
  const cell = square << 3;
  const product = (occupied & load<u64>(cell, FILE_BLOCKERS)) * load<u64>(cell, FILE_MAGICS);
  return ((square << LINE_BITS) + <i32>(product >> (64 - LINE_BITS))) << 3;
}

function rankEntry(square: Square, occupied: Bitboard): usize {
  const innerFiles = <i32>(occupied >> (square & ~7)) & 0b01111110;
  return (square << (LINE_BITS + 3)) + (innerFiles << 2);
}

export function bishopAttacks(square: Square, occupied: Bitboard): Bitboard {
  return load<Bitboard>(bishopEntry(square, occupied), BISHOP_ANSWERS);
}

/** A rook's attacks along its rank alone. */
export function rankAttacks(square: Square, occupied: Bitboard): Bitboard {
  return load<Bitboard>(rankEntry(square, occupied), RANK_ANSWERS);
}

export function rookAttacks(square: Square, occupied: Bitboard): Bitboard {
  return rankAttacks(square, occupied) | load<Bitboard>(fileEntry(square, occupied), FILE_ANSWERS);
}

export function queenAttacks(square: Square, occupied: Bitboard): Bitboard {
  return bishopAttacks(square, occupied) | rookAttacks(square, occupied);
}

function walkRay(from: Square, occupied: Bitboard, fileStep: i32, rankStep: i32): Bitboard {
  let reached: Bitboard = 0;
  let file = fileOf(from) + fileStep;
  let rank = rankOf(from) + rankStep;
  for (; isOnBoard(file, rank); file += fileStep, rank += rankStep) {
    reached |= bit(squareAt(file, rank));
    if (has(occupied, squareAt(file, rank))) break;
  }
  return reached;
}

function walkLine(from: Square, occupied: Bitboard, fileStep: i32, rankStep: i32): Bitboard {
  return (
    walkRay(from, occupied, fileStep, rankStep) | walkRay(from, occupied, -fileStep, -rankStep)
  );
}

function walkDiagonals(from: Square, occupied: Bitboard): Bitboard {
  return walkLine(from, occupied, 1, 1) | walkLine(from, occupied, 1, -1);
}

/** Counts through the subsets of `squares`, from the empty one round to it again. */
function nextSubset(subset: Bitboard, squares: Bitboard): Bitboard {
  return (subset - squares) & squares;
}

/** Returns where the next square's answers start. */
function fillBishop(square: Square, start: usize): usize {
  const blockers = walkDiagonals(square, 0) & ~(BACK_RANKS | FILE_A | FILE_H);
  store<u64>(square << 3, blockers, BISHOP_BLOCKERS);
  store<u64>(square << 3, 64 - count(blockers), BISHOP_SHIFTS);
  store<usize>(square << 3, start, BISHOP_STARTS);
  let subset: Bitboard = 0;
  do {
    store<Bitboard>(bishopEntry(square, subset), walkDiagonals(square, subset), BISHOP_ANSWERS);
    subset = nextSubset(subset, blockers);
  } while (subset);
  return start + (8 << count(blockers));
}

function fillFile(square: Square): void {
  const blockers = fileSquares(fileOf(square)) & ~(BACK_RANKS | bit(square));
  store<u64>(square << 3, blockers, FILE_BLOCKERS);
  store<u64>(square << 3, A_FILE_MAGIC >> fileOf(square), FILE_MAGICS);
  let subset: Bitboard = 0;
  do {
    store<Bitboard>(fileEntry(square, subset), walkLine(square, subset, 0, 1), FILE_ANSWERS);
    subset = nextSubset(subset, blockers);
  } while (subset);
}

function fillRank(square: Square): void {
  const blockers = rankSquares(rankOf(square)) & ~(FILE_A | FILE_H);
  let subset: Bitboard = 0;
  do {
    store<Bitboard>(rankEntry(square, subset), walkLine(square, subset, 1, 0), RANK_ANSWERS);
    subset = nextSubset(subset, blockers);
  } while (subset);
}

for (let square = 0, start: usize = 0; square < 64; square++) {
  start = fillBishop(square, start);
  fillFile(square);
  fillRank(square);
}

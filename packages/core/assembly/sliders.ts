// Bishop and rook attacks by magic multiplication: the blockers on a slider's rays, times a number
// that was found for its square, give an index into a table of answers.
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
import { BISHOP_MAGICS, ROOK_MAGICS } from "./magics";
import { fileOf, isOnBoard, rankOf, Square, squareAt } from "./square";

@unmanaged
class Lookup {
  /** The squares on which a piece would shorten a ray. */
  blockers: Bitboard;
  magic: u64;
  shift: u64;
  answers: usize;
}

const LOOKUP_BYTES = 32;
const BISHOP_LOOKUPS = memory.data(64 * LOOKUP_BYTES, 16);
const ROOK_LOOKUPS = memory.data(64 * LOOKUP_BYTES, 16);
const BISHOP_ANSWERS = 5248;
const ROOK_ANSWERS = 102400;

function answerAddress(lookup: Lookup, occupied: Bitboard): usize {
  const index = ((occupied & lookup.blockers) * lookup.magic) >> lookup.shift;
  return lookup.answers + ((<usize>index) << 3);
}

function lookupAt(lookups: usize, square: Square): Lookup {
  return changetype<Lookup>(lookups + square * LOOKUP_BYTES);
}

export function bishopAttacks(square: Square, occupied: Bitboard): Bitboard {
  return load<Bitboard>(answerAddress(lookupAt(BISHOP_LOOKUPS, square), occupied));
}

export function rookAttacks(square: Square, occupied: Bitboard): Bitboard {
  return load<Bitboard>(answerAddress(lookupAt(ROOK_LOOKUPS, square), occupied));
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

/** The ray one step east and `rankStep` north, and its three quarter turns. */
function walkRays(from: Square, occupied: Bitboard, rankStep: i32): Bitboard {
  return (
    walkRay(from, occupied, 1, rankStep) |
    walkRay(from, occupied, -rankStep, 1) |
    walkRay(from, occupied, -1, -rankStep) |
    walkRay(from, occupied, rankStep, -1)
  );
}

/** A piece on the last square of a ray hides nothing. */
function rayEnds(square: Square): Bitboard {
  const sides = (FILE_A | FILE_H) & ~fileSquares(fileOf(square));
  return sides | (BACK_RANKS & ~rankSquares(rankOf(square)));
}

function fillLookups(lookups: usize, magics: usize, answers: usize, rankStep: i32): void {
  for (let square = 0; square < 64; square++) {
    const lookup = lookupAt(lookups, square);
    lookup.blockers = walkRays(square, 0, rankStep) & ~rayEnds(square);
    lookup.magic = load<u64>(magics + (square << 3));
    lookup.shift = 64 - count(lookup.blockers);
    lookup.answers = answers;
    answers += 8 << count(lookup.blockers);

    let subset: Bitboard = 0;
    do {
      store<Bitboard>(answerAddress(lookup, subset), walkRays(square, subset, rankStep));
      subset = (subset - lookup.blockers) & lookup.blockers;
    } while (subset);
  }
}

fillLookups(BISHOP_LOOKUPS, BISHOP_MAGICS, heap.alloc(BISHOP_ANSWERS * 8), 1);
fillLookups(ROOK_LOOKUPS, ROOK_MAGICS, heap.alloc(ROOK_ANSWERS * 8), 0);

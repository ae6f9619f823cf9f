import { Bitboard, bit, first, has, withoutFirst } from "./bitboard";
import { Role } from "./board";
import { attackedByPawns, Black, Color, White } from "./color";
import { BISHOP, KING, KNIGHT, ROOK } from "./layout";
import { bishopAttacks, queenAttacks, rankAttacks, rookAttacks } from "./sliders";
import { fileOf, rankOf, Square } from "./square";

export { bishopAttacks, queenAttacks, rankAttacks, rookAttacks };

const TABLE_BYTES = 64 * 8;
const PAWN_ATTACKS = memory.data(2 * TABLE_BYTES, 8);
const KNIGHT_ATTACKS = memory.data(TABLE_BYTES, 8);
const KING_ATTACKS = memory.data(TABLE_BYTES, 8);
const DIAGONAL_RAYS = memory.data(TABLE_BYTES, 8);
const STRAIGHT_RAYS = memory.data(TABLE_BYTES, 8);
const BETWEEN = memory.data(64 * TABLE_BYTES, 8);
const LINES = memory.data(64 * TABLE_BYTES, 8);

export function pawnAttacks(color: Color, square: Square): Bitboard {
  return load<Bitboard>(((color << 6) + square) << 3, PAWN_ATTACKS);
}

export function knightAttacks(square: Square): Bitboard {
  return load<Bitboard>(square << 3, KNIGHT_ATTACKS);
}

export function kingAttacks(square: Square): Bitboard {
  return load<Bitboard>(square << 3, KING_ATTACKS);
}

/** A bishop's attacks on an empty board. */
export function diagonalRays(square: Square): Bitboard {
  return load<Bitboard>(square << 3, DIAGONAL_RAYS);
}

/** A rook's attacks on an empty board. */
export function straightRays(square: Square): Bitboard {
  return load<Bitboard>(square << 3, STRAIGHT_RAYS);
}

/** The squares strictly between two that share a rank, file or diagonal; else none. */
export function between(a: Square, b: Square): Bitboard {
  return load<Bitboard>(((a << 6) + b) << 3, BETWEEN);
}

/** The whole rank, file or diagonal through two squares; else none. */
export function lineThrough(a: Square, b: Square): Bitboard {
  return load<Bitboard>(((a << 6) + b) << 3, LINES);
}

/** The attacks of any role but the pawn. */
export function pieceAttacks(role: Role, square: Square, occupied: Bitboard): Bitboard {
  if (role === KNIGHT) return knightAttacks(square);
  if (role === BISHOP) return bishopAttacks(square, occupied);
  if (role === ROOK) return rookAttacks(square, occupied);
  if (role === KING) return kingAttacks(square);
  return queenAttacks(square, occupied);
}

/** The squares whose squared distance from `from` lies in a range. */
function squaresAtDistance(from: Square, least: i32, most: i32): Bitboard {
  let squares: Bitboard = 0;
  for (let to = 0; to < 64; to++) {
    const files = fileOf(to) - fileOf(from);
    const ranks = rankOf(to) - rankOf(from);
    const squared = files * files + ranks * ranks;
    if (squared >= least && squared <= most) squares |= bit(to);
  }
  return squares;
}

function fillLinesFrom(a: Square): void {
  for (let aligned = queenAttacks(a, 0); aligned; aligned = withoutFirst(aligned)) {
    const b = first(aligned);
    const slider = has(diagonalRays(a), b) ? BISHOP : ROOK;
    const ends = bit(a) | bit(b);
    const pair = ((a << 6) + b) << 3;
    store<Bitboard>(pair, pieceAttacks(slider, a, ends) & pieceAttacks(slider, b, ends), BETWEEN);
    store<Bitboard>(pair, (pieceAttacks(slider, a, 0) & pieceAttacks(slider, b, 0)) | ends, LINES);
  }
}

function fillTables(): void {
  for (let square = 0; square < 64; square++) {
    const entry = square << 3;
    store<Bitboard>(entry, attackedByPawns<White>(bit(square)), PAWN_ATTACKS);
    store<Bitboard>(entry + TABLE_BYTES, attackedByPawns<Black>(bit(square)), PAWN_ATTACKS);
    store<Bitboard>(entry, squaresAtDistance(square, 5, 5), KNIGHT_ATTACKS);
    store<Bitboard>(entry, squaresAtDistance(square, 1, 2), KING_ATTACKS);
    store<Bitboard>(entry, bishopAttacks(square, 0), DIAGONAL_RAYS);
    store<Bitboard>(entry, rookAttacks(square, 0), STRAIGHT_RAYS);
    fillLinesFrom(square);
  }
}

fillTables();

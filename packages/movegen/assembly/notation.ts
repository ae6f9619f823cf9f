// SAN as syntax: what a move's text says, before any position gives it a meaning.
import { Role } from "@plywise/core/assembly/board";
import { BISHOP, KING, KNIGHT, NO_ROLE, PAWN, QUEEN, ROOK } from "@plywise/core/assembly/layout";
import { Square, squareAt } from "@plywise/core/assembly/square";
import {
  MALFORMED,
  NOTATION_CAPTURE,
  NOTATION_CHECK,
  NOTATION_FILE_SHIFT,
  NOTATION_KINGSIDE,
  NOTATION_MATE,
  NOTATION_PROMOTION_SHIFT,
  NOTATION_QUEENSIDE,
  NOTATION_RANK_SHIFT,
  NOTATION_ROLE_SHIFT,
} from "./layout";

export type Notation = i32;

export function notationOf(role: Role, target: Square): Notation {
  return target | (role << NOTATION_ROLE_SHIFT);
}

export function fromFile(file: i32): Notation {
  return (file + 1) << NOTATION_FILE_SHIFT;
}

export function fromRank(rank: i32): Notation {
  return (rank + 1) << NOTATION_RANK_SHIFT;
}

export function promotingTo(role: Role): Notation {
  return role << NOTATION_PROMOTION_SHIFT;
}

export function castlingNotation(isKingside: bool): Notation {
  return notationOf(KING, 0) | (isKingside ? NOTATION_KINGSIDE : NOTATION_QUEENSIDE);
}

export function writtenTarget(notation: Notation): Square {
  return notation & 63;
}

/** `NO_ROLE` for bare coordinates such as `g1f3`, which may mean any piece. */
export function writtenRole(notation: Notation): Role {
  return (notation >> NOTATION_ROLE_SHIFT) & 7;
}

/** 0 when there is none. */
export function writtenPromotion(notation: Notation): Role {
  return (notation >> NOTATION_PROMOTION_SHIFT) & 7;
}

/** The origin's file, or -1. */
export function writtenFile(notation: Notation): i32 {
  return ((notation >> NOTATION_FILE_SHIFT) & 15) - 1;
}

/** The origin's rank, or -1. */
export function writtenRank(notation: Notation): i32 {
  return ((notation >> NOTATION_RANK_SHIFT) & 15) - 1;
}

const BANG = 0x21;
const HASH = 0x23;
const OPEN_PARENTHESIS = 0x28;
const CLOSE_PARENTHESIS = 0x29;
const PLUS = 0x2b;
const DASH = 0x2d;
const SLASH = 0x2f;
const DIGIT_0 = 0x30;
const DIGIT_1 = 0x31;
const COLON = 0x3a;
const EQUALS = 0x3d;
const QUESTION_MARK = 0x3f;
const LETTER_A = 0x61;
const LETTER_O = 0x6f;
const LETTER_X = 0x78;
const LOWER_CASE = 0x20;

/** For each byte, the role whose capital letter it is, or `NO_ROLE`. */
const LETTER_ROLES = memory.data(256);

function fillLetterRoles(): void {
  memory.fill(LETTER_ROLES, <u8>NO_ROLE, 256);
  store<u8>("P".charCodeAt(0), PAWN, LETTER_ROLES);
  store<u8>("N".charCodeAt(0), KNIGHT, LETTER_ROLES);
  store<u8>("B".charCodeAt(0), BISHOP, LETTER_ROLES);
  store<u8>("R".charCodeAt(0), ROOK, LETTER_ROLES);
  store<u8>("Q".charCodeAt(0), QUEEN, LETTER_ROLES);
  store<u8>("K".charCodeAt(0), KING, LETTER_ROLES);
}

fillLetterRoles();

function byteAt(address: usize): i32 {
  return load<u8>(address);
}

function roleOfLetter(byte: i32): Role {
  return load<u8>(byte, LETTER_ROLES);
}

function isFileLetter(byte: i32): bool {
  return <u32>(byte - LETTER_A) < 8;
}

function isRankDigit(byte: i32): bool {
  return <u32>(byte - DIGIT_1) < 8;
}

function isCastlingLetter(byte: i32): bool {
  return (byte | LOWER_CASE) === LETTER_O || byte === DIGIT_0;
}

/** `O-O` and `O-O-O`, also with zeros, in lower case or without the dashes. */
function parseCastling(start: usize, end: usize): Notation {
  let letters = 0;
  for (let at = start; at < end; at++, letters++) {
    if (letters > 0 && byteAt(at) === DASH && at + 1 < end) at++;
    if (!isCastlingLetter(byteAt(at))) return MALFORMED;
  }
  return letters === 2 || letters === 3 ? castlingNotation(letters === 2) : MALFORMED;
}

/** A role, as much of the origin as is written, a sign and the target: `Nbxd2`, `e2-e4`. */
function parseSquares(start: usize, end: usize): Notation {
  if (end < start + 2) return MALFORMED;
  end -= 2;
  if (!isFileLetter(byteAt(end)) || !isRankDigit(byteAt(end + 1))) return MALFORMED;
  const target = squareAt(byteAt(end) - LETTER_A, byteAt(end + 1) - DIGIT_1);
  if (start === end) return notationOf(PAWN, target);

  let role = roleOfLetter(byteAt(start));
  let at = role === NO_ROLE ? start : start + 1;
  let origin: Notation = 0;
  if (at < end && isFileLetter(byteAt(at))) origin |= fromFile(byteAt(at++) - LETTER_A);
  if (at < end && isRankDigit(byteAt(at))) origin |= fromRank(byteAt(at++) - DIGIT_1);
  if (role === NO_ROLE) {
    if (writtenFile(origin) < 0) return MALFORMED;
    if (writtenRank(origin) < 0) role = PAWN;
  }
  if (at === end) return notationOf(role, target) | origin;

  const sign = byteAt(at);
  const isCapture = (sign | LOWER_CASE) === LETTER_X || sign === COLON;
  if (at + 1 !== end || !(isCapture || sign === DASH)) return MALFORMED;
  return notationOf(role, target) | origin | (isCapture ? NOTATION_CAPTURE : 0);
}

/** A move that ends in `=Q`, `Q`, `q`, `/Q` or `(Q)`. */
function parsePromotion(start: usize, end: usize): Notation {
  if (end < start + 3) return MALFORMED;
  const isBracketed = byteAt(end - 1) === CLOSE_PARENTHESIS;
  if (isBracketed) end--;
  const role = roleOfLetter(byteAt(--end) & ~LOWER_CASE);
  if (role < KNIGHT || role > QUEEN) return MALFORMED;
  const sign = byteAt(end - 1);
  if (isBracketed !== (sign === OPEN_PARENTHESIS)) return MALFORMED;
  if (isBracketed || sign === EQUALS || sign === SLASH) end--;

  const notation = parseSquares(start, end);
  if (notation < 0) return notation;
  const mover = writtenRole(notation);
  return mover === PAWN || mover === NO_ROLE ? notation | promotingTo(role) : MALFORMED;
}

/**
 * Reads the ASCII bytes from `start` up to `end` as SAN, long algebraic or coordinates, with any
 * trailing `+`, `#`, `!` and `?`. Returns `MALFORMED` for anything else.
 */
export function parseNotation(start: usize, end: usize): Notation {
  let marks: Notation = 0;
  for (; end > start; end--) {
    const byte = byteAt(end - 1);
    if (byte === HASH) marks = NOTATION_MATE;
    else if (byte === PLUS) marks = marks ? marks : NOTATION_CHECK;
    else if (byte !== BANG && byte !== QUESTION_MARK) break;
  }
  if (end < start + 2) return MALFORMED;
  // `MALFORMED` has every bit set, so the marks leave it as it is.
  if (isRankDigit(byteAt(end - 1))) return parseSquares(start, end) | marks;
  if (isCastlingLetter(byteAt(start))) return parseCastling(start, end) | marks;
  return parsePromotion(start, end) | marks;
}

import { checkChoice, checkInteger, checkString, invalidArgument } from "./arguments";
import { PlywiseError, quote } from "./error";
import type { Color } from "./piece";

/** The files, from White's left. */
export const FILES = Object.freeze(["a", "b", "c", "d", "e", "f", "g", "h"] as const);

/** The ranks, from White's side. */
export const RANKS = Object.freeze([1, 2, 3, 4, 5, 6, 7, 8] as const);

/** A column of the board. */
export type File = (typeof FILES)[number];

/** A row of the board. */
export type Rank = (typeof RANKS)[number];

/** A square by its name, from `"a1"` to `"h8"`. */
export type Square = `${File}${Rank}`;

/** All squares in the order of their indices: a1, b1, ... h8. */
export const SQUARES: readonly Square[] = Object.freeze(
  RANKS.flatMap((rank) => FILES.map((file): Square => `${file}${rank}`)),
);

const INDICES = new Map<unknown, number>(SQUARES.map((square, index) => [square, index]));

/** Whether `value` names a square. */
export function isSquare(value: unknown): value is Square {
  return INDICES.has(value);
}

/**
 * Reads a square's name, in either case.
 *
 * @throws `malformed-square`
 */
export function parseSquare(text: string): Square {
  const name = checkString("a square", text).trim().toLowerCase();
  if (isSquare(name)) return name;
  throw new PlywiseError("malformed-square", `${quote(text)} is not a square from a1 to h8`);
}

/** A square's bit in a bitboard: 0 for a1, 1 for b1, 63 for h8. */
export function squareIndex(square: Square): number {
  const index = INDICES.get(square);
  if (index === undefined) throw invalidArgument("a square", "a name from a1 to h8", square);
  return index;
}

/** The inverse of {@link squareIndex}. */
export function squareFromIndex(index: number): Square {
  return SQUARES[checkInteger("a square's index", index, 0, 63)] as Square;
}

/** The square on which a file and a rank cross. */
export function squareAt(file: File, rank: Rank): Square {
  const fileIndex = FILES.indexOf(checkChoice("a file", file, FILES));
  return squareFromIndex((checkInteger("a rank", rank, 1, 8) - 1) * 8 + fileIndex);
}

/** `"e"` for e4. */
export function fileOf(square: Square): File {
  return FILES[squareIndex(square) & 7] as File;
}

/** `4` for e4. */
export function rankOf(square: Square): Rank {
  return RANKS[squareIndex(square) >> 3] as Rank;
}

/** `"black"` for a dark square such as a1, `"white"` for a light one. */
export function squareColor(square: Square): Color {
  return (squareIndex(square) + rankOf(square)) % 2 === 1 ? "black" : "white";
}

/** How many moves a king needs from one square to the other. */
export function kingDistance(a: Square, b: Square): number {
  const files = (squareIndex(a) & 7) - (squareIndex(b) & 7);
  return Math.max(Math.abs(files), Math.abs(rankOf(a) - rankOf(b)));
}

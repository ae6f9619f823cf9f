// Between FEN's castling field and the rooks that it means: standard, X-FEN and Shredder.
import {
  COLORS,
  type Color,
  FILES,
  type File,
  fileOf,
  type Role,
  type Square,
  squareAt,
} from "@plywise/core";
import type { CastlingSide } from "./move";
import type { Pieces, Setup } from "./setup";

type Rights = Pick<Setup, "pieces" | "castlingRooks">;

const HOME_RANK = { white: 1, black: 8 } as const;
const SIDES = ["kingside", "queenside"] as const;
const STANDARD_ROOK_FILE = { kingside: "h", queenside: "a" } as const;

function onHomeRank(pieces: Pieces, color: Color, role: Role): Square[] {
  return FILES.map((file) => squareAt(file, HOME_RANK[color])).filter(
    (square) => pieces[square]?.role === role && pieces[square].color === color,
  );
}

function homeKing(pieces: Pieces, color: Color): Square | undefined {
  return onHomeRank(pieces, color, "king")[0];
}

/** The rooks on one side of a king on its home rank, outermost first. */
function rooksBeside(pieces: Pieces, color: Color, side: CastlingSide): Square[] {
  const king = homeKing(pieces, color);
  if (!king) return [];
  const rooks = onHomeRank(pieces, color, "rook");
  return side === "kingside"
    ? rooks.filter((rook) => rook > king).reverse()
    : rooks.filter((rook) => rook < king);
}

interface Right {
  color: Color;
  side: CastlingSide;
  king: Square;
  rook: Square;
}

/** The rights that the pieces bear out, in FEN's order. */
function validRights({ pieces, castlingRooks }: Rights): Right[] {
  if (castlingRooks.length === 0) return [];
  return COLORS.flatMap((color) =>
    SIDES.flatMap((side) => {
      const king = homeKing(pieces, color);
      const rook = rooksBeside(pieces, color, side).find((square) =>
        castlingRooks.includes(square),
      );
      return king && rook ? [{ color, side, king, rook }] : [];
    }),
  );
}

export function validCastlingRooks(rights: Rights): Square[] {
  return validRights(rights).map(({ rook }) => rook);
}

/** Whether a king and a rook stand where the standard game castles from. */
export function isStandardCastling(king: Square, rook: Square): boolean {
  return fileOf(king) === "e" && (fileOf(rook) === "a" || fileOf(rook) === "h");
}

export function hasChess960Rights(rights: Rights): boolean {
  return validRights(rights).some(({ king, rook }) => !isStandardCastling(king, rook));
}

/** Both sides start alike in Chess960, so the kings that may castle share a file, as do the rooks. */
function areMirrored(rights: Right[]): boolean {
  return rights.every((a) =>
    rights.every(
      (b) =>
        fileOf(a.king) === fileOf(b.king) &&
        (a.side !== b.side || fileOf(a.rook) === fileOf(b.rook)),
    ),
  );
}

function rookMeantBy(letter: string, pieces: Pieces, chess960: boolean): Square | undefined {
  const color = letter === letter.toUpperCase() ? "white" : "black";
  const name = letter.toLowerCase();
  if (name !== "k" && name !== "q") return squareAt(name as File, HOME_RANK[color]);
  const side = name === "k" ? "kingside" : "queenside";
  if (chess960) return rooksBeside(pieces, color, side)[0];
  const corner = squareAt(STANDARD_ROOK_FILE[side], HOME_RANK[color]);
  const king = homeKing(pieces, color);
  return king && isStandardCastling(king, corner) ? corner : undefined;
}

/**
 * The rooks that a castling field means. `KQkq` over a king or rook that is off its standard square
 * is either X-FEN or a board editor's leftover. Unless told which, take it for X-FEN only when
 * every letter finds a rook, and the rights could come from one Chess960 start.
 */
export function parseCastlingField(
  field: string,
  pieces: Pieces,
  chess960: boolean | undefined,
): Square[] {
  const letters = new Set(field.replaceAll("-", ""));
  const read = (asChess960: boolean): Right[] => {
    const castlingRooks = [...letters].flatMap(
      (letter) => rookMeantBy(letter, pieces, asChess960) ?? [],
    );
    return validRights({ pieces, castlingRooks });
  };
  const namesFiles = /[a-h]/i.test(field);
  const rights = read(namesFiles || chess960 !== false);
  const stands =
    namesFiles || chess960 !== undefined || (rights.length === letters.size && areMirrored(rights));
  return (stands ? rights : read(false)).map(({ rook }) => rook);
}

/** X-FEN names a rook's file only where `KQkq` would be misread; Shredder-FEN always does. */
export function formatCastlingField(setup: Rights, shredder: boolean): string {
  const rights = validRights(setup);
  const namesFiles = shredder || !areMirrored(rights);
  const letters = rights.map(({ color, side, rook }) => {
    const isOutermost = rook === rooksBeside(setup.pieces, color, side)[0];
    const letter = isOutermost && !namesFiles ? side.charAt(0) : fileOf(rook);
    return color === "white" ? letter.toUpperCase() : letter;
  });
  return letters.join("") || "-";
}

// SAN as syntax: between text and the integer that kernels use for it.
import {
  FILES,
  RANKS,
  ROLES,
  type Role,
  roleLetter,
  squareFromIndex,
  squareIndex,
} from "@plywise/core";
import { checkChoice, KING, NO_ROLE, roleIndex } from "@plywise/core/internal";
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
} from "../assembly/layout";
import { kernel } from "./kernel";
import type { CastlingSide, Move, MoveSquares } from "./move";

const LAST_ASCII = 0x7f;
const PROMOTION_ROLES = ["queen", "rook", "bishop", "knight"] as const;

/** The notation that a text spells, or `MALFORMED`. */
export function parseNotation(text: string): number {
  const { calls, text: bytes } = kernel();
  if (text.length > bytes.length) return MALFORMED;
  for (let index = 0; index < text.length; index++) {
    bytes[index] = Math.min(text.charCodeAt(index), LAST_ASCII);
  }
  return calls.parse(text.length);
}

export function castlingNotation(side: CastlingSide): number {
  const isKingside = checkChoice("castling", side, ["kingside", "queenside"]) === "kingside";
  return (KING << NOTATION_ROLE_SHIFT) | (isKingside ? NOTATION_KINGSIDE : NOTATION_QUEENSIDE);
}

/** The notation that names both squares in full. Without a role it means any piece. */
export function coordinateNotation({ from, to, promotion }: MoveSquares, role?: Role): number {
  const origin = squareIndex(from);
  const newRole =
    promotion == null ? 0 : roleIndex(checkChoice("promotion", promotion, PROMOTION_ROLES));
  return (
    squareIndex(to) |
    ((role ? roleIndex(role) : NO_ROLE) << NOTATION_ROLE_SHIFT) |
    (newRole << NOTATION_PROMOTION_SHIFT) |
    (((origin & 7) + 1) << NOTATION_FILE_SHIFT) |
    (((origin >> 3) + 1) << NOTATION_RANK_SHIFT)
  );
}

/** Whether a move has the target, and the role and origin if any, that a notation names. */
export function fitsNotation(move: Move, notation: number): boolean {
  let named = 63;
  if (((notation >> NOTATION_ROLE_SHIFT) & 7) !== NO_ROLE) named |= 7 << NOTATION_ROLE_SHIFT;
  for (const field of [15 << NOTATION_FILE_SHIFT, 15 << NOTATION_RANK_SHIFT]) {
    if (notation & field) named |= field;
  }
  return ((coordinateNotation(move, move.role) ^ notation) & named) === 0;
}

/** Nothing for a pawn, or when no role is written. */
function letterAt(notation: number, shift: number): string {
  const role = ROLES[(notation >> shift) & 7];
  return role === undefined || role === "pawn" ? "" : roleLetter(role);
}

function spell(notation: number): string {
  const mark = notation & NOTATION_MATE ? "#" : notation & NOTATION_CHECK ? "+" : "";
  if (notation & NOTATION_KINGSIDE) return `O-O${mark}`;
  if (notation & NOTATION_QUEENSIDE) return `O-O-O${mark}`;
  const promotion = letterAt(notation, NOTATION_PROMOTION_SHIFT);
  return [
    letterAt(notation, NOTATION_ROLE_SHIFT),
    FILES[((notation >> NOTATION_FILE_SHIFT) & 15) - 1],
    RANKS[((notation >> NOTATION_RANK_SHIFT) & 15) - 1],
    notation & NOTATION_CAPTURE ? "x" : "",
    squareFromIndex(notation & 63),
    promotion && `=${promotion}`,
    mark,
  ].join("");
}

/** There are only some tens of thousands of notations, so this stays small. */
const spellings = new Map<number, string>();

export function formatNotation(notation: number): string {
  let text = spellings.get(notation);
  if (text === undefined) {
    text = spell(notation);
    spellings.set(notation, text);
  }
  return text;
}

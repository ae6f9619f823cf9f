// SAN as syntax: what a move's text says, before any position gives it a meaning.
import {
  FILES,
  type File,
  PlywiseError,
  parseSquare,
  RANKS,
  type Rank,
  ROLES,
  type Role,
  roleLetter,
  type Square,
  squareFromIndex,
} from "@plywise/core";
import {
  checkChoice,
  checkFlag,
  checkObject,
  checkOptions,
  checkString,
} from "@plywise/core/internal/checks";
import { quote } from "@plywise/core/internal/text";
import {
  MALFORMED,
  NOTATION_CAPTURE,
  NOTATION_CHECK,
  NOTATION_FILE_SHIFT,
  NOTATION_KINGSIDE,
  NOTATION_MATE,
  NOTATION_NULL,
  NOTATION_PROMOTION_SHIFT,
  NOTATION_QUEENSIDE,
  NOTATION_RANK_SHIFT,
  NOTATION_ROLE_SHIFT,
} from "../assembly/layout";
import type { CastlingSide, PromotionRole } from "./move";
import { parseNotation } from "./notation";

/** What a `+` or a `#` claims. */
export type CheckMark = "check" | "mate";

/** The text of any move but castling, such as `Nbxd2+` or `e8=Q`. What it leaves out is `undefined`. */
export interface PieceSan {
  readonly kind: "piece";
  /** `undefined` for bare squares such as `g1f3`, which may mean any piece. */
  readonly role: Role | undefined;
  /** The file that the piece comes from. */
  readonly file: File | undefined;
  /** The rank that the piece comes from. */
  readonly rank: Rank | undefined;
  readonly isCapture: boolean;
  readonly to: Square;
  readonly promotion: PromotionRole | undefined;
  readonly mark: CheckMark | undefined;
}

/** `O-O` or `O-O-O`. */
export interface CastlingSan {
  readonly kind: "castling";
  readonly side: CastlingSide;
  readonly mark: CheckMark | undefined;
}

/** `--`. */
export interface NullSan {
  readonly kind: "null";
}

/** What a move's text says, whatever the position. Whatever takes a move takes one. */
export type San = PieceSan | CastlingSan | NullSan;

/** How to read a move's text. */
export interface ParseSanOptions {
  /** Read `--` and `0000` as the null move. By default they are no move at all. */
  readonly nullMove?: boolean | undefined;
}

/** Gives the turn away, which a side in check cannot do. It is never among the legal moves. */
export const NULL_MOVE: NullSan = Object.freeze({ kind: "null" });

const SAN_OPTIONS = { nullMove: checkFlag };
const KINDS = ["piece", "castling", "null"] as const;

export function isNullText(text: string): boolean {
  return text === "--" || text === "0000";
}

export function malformedMove(
  token: string,
  examples: string = "e4, Nxf3, O-O, e8=Q or g1f3",
): PlywiseError {
  const reason = `${quote(token)} is not a move; moves look like ${examples}`;
  return new PlywiseError("malformed-move", reason, { place: { token } });
}

export function sanOfNotation(notation: number): San {
  if (notation === NOTATION_NULL) return NULL_MOVE;
  const mark = notation & NOTATION_MATE ? "mate" : notation & NOTATION_CHECK ? "check" : undefined;
  if (notation & NOTATION_KINGSIDE) return { kind: "castling", side: "kingside", mark };
  if (notation & NOTATION_QUEENSIDE) return { kind: "castling", side: "queenside", mark };
  const promotion = (notation >> NOTATION_PROMOTION_SHIFT) & 7;
  return {
    kind: "piece",
    role: ROLES[(notation >> NOTATION_ROLE_SHIFT) & 7],
    file: FILES[((notation >> NOTATION_FILE_SHIFT) & 15) - 1],
    rank: RANKS[((notation >> NOTATION_RANK_SHIFT) & 15) - 1],
    isCapture: (notation & NOTATION_CAPTURE) !== 0,
    to: squareFromIndex(notation & 63),
    promotion: promotion ? (ROLES[promotion] as PromotionRole) : undefined,
    mark,
  };
}

/** Through its text, so that the kernel's grammar stays the only one. */
export function notationOfSan(san: San): number {
  return san.kind === "null" ? NOTATION_NULL : parseNotation(formatSan(san));
}

/**
 * Reads a move's text as `Position.parseSan` does, but without a position.
 *
 * @throws `malformed-move`
 * @example
 * ```ts
 * parseSan("0-0+"); // { kind: "castling", side: "kingside", mark: "check" }
 * ```
 */
export function parseSan(text: string, options: ParseSanOptions = {}): San {
  checkString("SAN", text);
  if (checkOptions(options, SAN_OPTIONS).nullMove && isNullText(text.trim())) return NULL_MOVE;
  const notation = parseNotation(text);
  if (notation === MALFORMED) throw malformedMove(text);
  return sanOfNotation(notation);
}

/** Spells a {@link San} in the standard way. Only a position can tell whether it says too much. */
export function formatSan(san: San): string {
  checkChoice("kind", checkObject("a San", san).kind, KINDS);
  if (san.kind === "null") return "--";
  const mark = san.mark === "mate" ? "#" : san.mark === "check" ? "+" : "";
  if (san.kind === "castling") {
    const side = checkChoice("side", san.side, ["kingside", "queenside"]);
    return (side === "kingside" ? "O-O" : "O-O-O") + mark;
  }
  // Without its letter, `Pxe5` would be no move.
  const isBarePawn = san.role === "pawn" && (san.file || !(san.rank || san.isCapture));
  return [
    san.role && !isBarePawn ? roleLetter(san.role) : "",
    FILES.find((file) => file === san.file),
    RANKS.find((rank) => rank === san.rank),
    san.isCapture ? "x" : "",
    parseSquare(san.to),
    san.promotion ? `=${roleLetter(san.promotion)}` : "",
    mark,
  ].join("");
}

/** There are only some tens of thousands of notations, so this stays small. */
const spellings = new Map<number, string>();

export function formatNotation(notation: number): string {
  let text = spellings.get(notation);
  if (text === undefined) {
    text = formatSan(sanOfNotation(notation));
    spellings.set(notation, text);
  }
  return text;
}

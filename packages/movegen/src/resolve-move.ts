// From a move as the user gave it to the kernel's legal move, or to the reason why there is none.
import { PlywiseError } from "@plywise/core";
import { invalidArgument, quote } from "@plywise/core/internal";
import { ILLEGAL, MALFORMED, PROMOTION_MISSING } from "../assembly/layout";
import { about, type PackedBoard } from "./kernel";
import {
  formatSquares,
  type Move,
  type MoveInput,
  type MoveSquares,
  moveFromCode,
  NOTATION,
  originOf,
} from "./move";
import { castlingNotation, coordinateNotation, fitsNotation, parseNotation } from "./notation";
import type { Position } from "./position";
import { packedBoardOf } from "./position-board";

const EN_PASSANT_SUFFIX = / ?e\.?p\.?(?=[+#!?]*$)/;

function notationOfText(text: string): number {
  const notation = parseNotation(text);
  return notation !== MALFORMED
    ? notation
    : parseNotation(text.trim().replace(EN_PASSANT_SUFFIX, ""));
}

function notationOf(move: MoveInput): number {
  if (typeof move === "string") return notationOfText(move);
  if (typeof move !== "object" || move === null) {
    throw invalidArgument("a move", "a Move, { from, to }, or SAN or UCI text", move);
  }
  const known = (move as MoveSquares & { [NOTATION]?: number })[NOTATION];
  return known ?? (move.castling ? castlingNotation(move.castling) : coordinateNotation(move));
}

/** The kernel's move, or a negative number that says why there is none. */
export function resolveMove(board: PackedBoard, move: MoveInput): number {
  const notation = notationOf(move);
  if (notation === MALFORMED) return MALFORMED;
  const code = about(board).resolve(notation);
  // Castling's notation names no squares, so another position's castling would pass for ours.
  const isForeign = typeof move !== "string" && move.castling && move.from !== originOf(code);
  return isForeign ? ILLEGAL : code;
}

/** The legal moves that an ambiguous notation could mean. */
function candidatesOf(position: Position, notation: number): string[] {
  const fits = (move: Move): boolean => fitsNotation(move, notation);
  return position
    .legalMoves()
    .filter(fits)
    .map((move) => position.formatSan(move));
}

export function malformedMove(token: string, examples: string): PlywiseError {
  const reason = `${quote(token)} is not a move; moves look like ${examples}`;
  return new PlywiseError("malformed-move", reason, { place: { token } });
}

export function illegalMove(position: Position, token: string): PlywiseError {
  const side = position.turn === "white" ? "White" : "Black";
  const plight = position.isCheckmate()
    ? ", who is checkmated,"
    : position.isCheck()
      ? ", who is in check,"
      : "";
  const fen = position.toFen();
  const reason = `${quote(token)} is illegal for ${side}${plight} in ${fen}`;
  return new PlywiseError("illegal-move", reason, { place: { token }, details: { fen } });
}

/** The error for a negative result of `resolveMove`. */
export function moveError(position: Position, move: MoveInput, failure: number): PlywiseError {
  const token = typeof move === "string" ? move : formatSquares(move);
  if (failure === MALFORMED) return malformedMove(token, "e4, Nxf3, O-O, e8=Q or g1f3");
  if (failure === ILLEGAL) return illegalMove(position, token);
  const candidates = candidatesOf(position, notationOf(move));
  const doubt = failure === PROMOTION_MISSING ? " without its promotion piece" : "";
  const reason = `${quote(token)} is ambiguous${doubt}; write ${candidates.join(" or ")}`;
  const details = { fen: position.toFen(), candidates };
  return new PlywiseError("ambiguous-move", reason, { place: { token }, details });
}

/** The kernel's form of a move, which must be legal in the position. */
export function moveCodeOf(position: Position, move: MoveInput): number {
  const code = resolveMove(packedBoardOf(position), move);
  if (code < 0) throw moveError(position, move, code);
  return code;
}

/** The `Move` for a kernel's move that is legal in the position. */
export function moveIn(position: Position, code: number): Move {
  return moveFromCode(about(packedBoardOf(position)).withCapture(code));
}

// How this package and the others reach the board within a `Position`.
import { invalidArgument } from "@plywise/core/internal";
import type { PackedBoard } from "./kernel";
import type { Position } from "./position";

/** Registered, so that the ESM and CommonJS builds can read each other's positions. */
export const BOARD: unique symbol = Symbol.for("plywise.board");

/** A position's packed board, for a kernel. It throws for anything that is not a position. */
export function packedBoardOf(position: Position): PackedBoard {
  const board = position?.[BOARD];
  if (board === undefined)
    throw invalidArgument("a position", "a Position, such as Position.fromFen gives", position);
  return board;
}

export function checkPosition(position: Position): Position {
  packedBoardOf(position);
  return position;
}

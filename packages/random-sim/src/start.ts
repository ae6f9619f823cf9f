// The position from which games start. Results and shards hold it as a FEN.
import { type Color, opposite } from "@plywise/core";
import { type KernelExports, PACKED_BOARD_WORDS } from "@plywise/core/internal";
import { Position } from "@plywise/movegen";
import { checkPosition, packedBoardOf } from "@plywise/movegen/internal";

export function startFen(start: Position | string = Position.initial()): string {
  return (typeof start === "string" ? Position.fromFen(start) : checkPosition(start)).toFen();
}

/** Reads what `startFen` wrote, in which no castling right is stale. */
export function storedStart(fen: string): Position {
  return Position.fromFen(fen, { chess960: true });
}

export function loadStart(
  kernel: KernelExports & { startAddress(): number },
  start: Position,
): void {
  const words = new Int32Array(kernel.memory.buffer, kernel.startAddress(), PACKED_BOARD_WORDS);
  words.set(packedBoardOf(start));
}

/** Who plays a ply, counted from 1. Ply 0 is the move that led to the start. */
export function moverAt(firstMover: Color, ply: number): Color {
  return ply % 2 === 0 ? opposite(firstMover) : firstMover;
}

// Between our values and the memory of another package's kernel, which shares our layouts. No public API.
import { PACKED_BOARD_WORDS } from "@plywise/core/internal/kernel";
import { copyPackedBoard } from "../kernel";
import { type Position, type PositionInput, packedBoardOf, unpackPosition } from "../position";

export * from "../../assembly/layout";
export { formatSquares } from "../move";
export { moveFromCode } from "../move-codes";
export { moveError } from "../move-errors";
export { parseNotation } from "../notation";
export { moveCodeOf, moveIn } from "../position";
export { formatNotation, sanOfNotation } from "../san";

/** Where positions enter and leave a kernel. */
export interface BoardPort {
  write(position: PositionInput): void;
  read(): Position;
}

/** The port of the `PackedBoard` at an address. */
export function boardPort(memory: WebAssembly.Memory, address: number): BoardPort {
  let view = new Int32Array(0);

  function words(): Int32Array {
    // A view loses its length when the memory grows.
    if (view.length === 0) view = new Int32Array(memory.buffer, address, PACKED_BOARD_WORDS);
    return view;
  }

  return {
    write(position: PositionInput): void {
      const [board, packed] = [packedBoardOf(position), words()];
      for (let word = 0; word < PACKED_BOARD_WORDS; word++) packed[word] = board[word] as number;
    },
    read: () => unpackPosition(copyPackedBoard(words())),
  };
}

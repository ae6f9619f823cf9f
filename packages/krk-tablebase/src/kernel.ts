import { instantiateKernel, PACKED_BOARD_WORDS } from "@plywise/core/internal";
import type { Position } from "@plywise/movegen";
import { copyPackedBoard, positionOf } from "@plywise/movegen/internal";
import { type Ending, menOf } from "./ending";
import { binary, type Exports } from "./kernel.generated";

let instance: Exports | undefined;
let selected: Ending | undefined;
let packed = new Int32Array(0);

/** Its memory holds the tables. */
export function kernel(): Exports {
  instance ??= instantiateKernel<Exports>(binary);
  return instance;
}

/** A WebAssembly memory cannot shrink, so freeing the tables means starting afresh. */
export function discardKernel(): void {
  instance = undefined;
  selected = undefined;
  packed = new Int32Array(0);
}

/** Where boards enter and leave the kernel. */
export function packedWords(): Int32Array {
  // A view loses its length when the memory grows.
  if (packed.length === 0) {
    packed = new Int32Array(kernel().memory.buffer, kernel().packedAddress(), PACKED_BOARD_WORDS);
  }
  return packed;
}

/** The position that the kernel has just packed. */
export function packedPosition(): Position {
  return positionOf(copyPackedBoard(packedWords()));
}

/** The kernel, ready for calls about one ending's table. */
export function aboutTable(ending: Ending): Exports {
  if (selected !== ending) kernel().selectTable(...menOf(ending));
  selected = ending;
  return kernel();
}

/** A table's scores in the kernel's memory. The view lasts until another table is first selected. */
export function scoresOf(ending: Ending): Uint8Array {
  const calls = aboutTable(ending);
  return new Uint8Array(calls.memory.buffer, calls.tableAddress(), calls.tableBytes());
}

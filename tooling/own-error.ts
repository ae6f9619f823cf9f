import { isPlywiseError } from "@plywise/core";

/** What JavaScript and WebAssembly say of a bug, as against what we say of bad input. */
const SIGNS_OF_A_BUG =
  /Cannot read properties|Cannot destructure|is not iterable|Maximum call stack|out of bounds/;

/** Whether an error is a refusal of ours, and not a trap or a bug in our wrapping. */
export function isOwnError(error: unknown): boolean {
  return (
    isPlywiseError(error) && error.code !== "kernel-failure" && !SIGNS_OF_A_BUG.test(error.message)
  );
}

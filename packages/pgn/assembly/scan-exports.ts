// What `GameScanner` calls. A kernel that stands on `scan.ts` exports all of it, with `export *`.
import { pack } from "@plywise/core/assembly/packed-board";
import { plyToken } from "./game";
import { boardBefore, packed } from "./replay";

export { playMainLine, plyNotation, startGame, writtenNotation } from "./replay";
export { plyCount } from "./scan";
export { nextGame, rereadGame } from "./scanner";
export * from "./scanner-exports";
export { describeMainLine, playVariations } from "./tree";

export function plyAddress(ply: i32): usize {
  return changetype<usize>(plyToken(ply));
}

export function packBoardBefore(ply: i32): void {
  pack(boardBefore(ply), packed);
}

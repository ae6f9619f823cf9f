// The kernel behind `countNotations`. JavaScript says which games to count, and never sees a move.
import { pack } from "@plywise/core/assembly/packed-board";
import { plyToken } from "@plywise/pgn/assembly/game";
import { REFUSED, SET_UP } from "@plywise/pgn/assembly/layout";
import {
  boardBefore,
  checkMainLineSyntax,
  packed,
  playMainLine,
  startGame,
} from "@plywise/pgn/assembly/replay";
import { firstPlyNotSan, tallyAsWritten } from "./as-written";
import { BAD_GAME, BLACK_MOVES, COUNTED, LEFT_AS_SET_UP, WHITE_MOVES } from "./layout";
import { tallyReplayed } from "./replayed";

export { playUpTo, plyNotation, startGame, writtenNotation } from "@plywise/pgn/assembly/replay";
export { nextGame, rereadGame } from "@plywise/pgn/assembly/scanner";
export * from "@plywise/pgn/assembly/scanner-exports";
export { clearTally, countOf, sightingCount, sightingsAddress } from "./tally";

/** Counts the moves of one side or both in the game in hand: all of them, or none if it is bad. */
export function countGame(sides: i32, asWritten: bool, includeSetups: bool): i32 {
  const start = startGame();
  if (start === REFUSED) return BAD_GAME;
  if (start === SET_UP && !includeSetups) return LEFT_AS_SET_UP;
  const step = sides === (WHITE_MOVES | BLACK_MOVES) ? 1 : 2;
  const firstPly = sides & (WHITE_MOVES << boardBefore(0).turn) ? 0 : 1;
  if (!asWritten) {
    if (!playMainLine()) return BAD_GAME;
    tallyReplayed(firstPly, step);
    return COUNTED;
  }
  if (!checkMainLineSyntax()) return BAD_GAME;
  const outcome = firstPlyNotSan();
  if (outcome === COUNTED) tallyAsWritten(firstPly, step);
  return outcome;
}

export function plyAddress(ply: i32): usize {
  return changetype<usize>(plyToken(ply));
}

export function packBoardBefore(ply: i32): void {
  pack(boardBefore(ply), packed);
}

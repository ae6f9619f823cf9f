// The kernel that plays random games, one a call, and adds each to the tallies.
import { count } from "@plywise/core/assembly/bitboard";
import { BOARD_BYTES, boardAt } from "@plywise/core/assembly/board";
import { PACKED_BOARD_WORDS } from "@plywise/core/assembly/layout";
import { PackedBoard, unpack } from "@plywise/core/assembly/packed-board";
import { generateMoves } from "@plywise/movegen/assembly/generate";
import { isPromotion, Move } from "@plywise/movegen/assembly/move";
import { MOVE_SETS_BYTES, moveSetsAt, nthMove } from "@plywise/movegen/assembly/move-sets";
import { isCapture, play } from "@plywise/movegen/assembly/play";
import { CHECKMATE, MAX_PLIES, STALEMATE } from "./layout";
import { materialBalance } from "./material";
import { randomBelow, startStream } from "./random";
import { Ending, endingAt, NO_ENDING } from "./rules";
import {
  checkmatesAt,
  exponentOf,
  gamesAt,
  materialAt,
  shiftedDown,
  stalematesAt,
  TALLIES,
} from "./tallies";

export { layoutVersion } from "@plywise/core/assembly/version";
export { setRules } from "./rules";

const START = memory.data(PACKED_BOARD_WORDS * 4, 16);
const MOVES = heap.alloc(MAX_PLIES * 4);
const board = boardAt(memory.data(BOARD_BYTES, 16));
const sets = moveSetsAt(memory.data(MOVE_SETS_BYTES, 16));

let ending: Ending = NO_ENDING;

export function startAddress(): usize {
  return START;
}

export function movesAddress(): usize {
  return MOVES;
}

export function talliesAddress(): usize {
  return TALLIES;
}

export function lastEnding(): Ending {
  return ending;
}

export function piecesLeft(): i32 {
  return count(board.occupied);
}

/** Plays a game to its end, and returns its plies. Floats carry JavaScript's 53-bit integers. */
export function playGame(seed: f64, game: f64): i32 {
  startStream(<u64>seed, <u64>game);
  unpack(changetype<PackedBoard>(START), board);
  let balance = <f64>materialBalance(board);
  // The product of the fan-outs so far, which soon outgrows a float.
  let mantissa: f64 = 1;
  let exponent = 0;
  let ply = 0;
  for (; ; ply++) {
    gamesAt(ply).addScaled(mantissa, exponent);
    materialAt(ply).add(balance);
    const fanOut = generateMoves(board, sets);
    ending = endingAt(board, ply, fanOut);
    if (ending !== NO_ENDING) break;

    const move = nthMove(sets, randomBelow(fanOut));
    store<Move>(MOVES + (ply << 2), move);
    const changesMaterial = isCapture(board, move) || isPromotion(move);
    play(board, move, board);
    if (changesMaterial) balance = materialBalance(board);

    const product = mantissa * fanOut;
    exponent += exponentOf(product);
    mantissa = shiftedDown(product, exponentOf(product));
  }
  if (ending === CHECKMATE) checkmatesAt(ply).addScaled(mantissa, exponent);
  if (ending === STALEMATE) stalematesAt(ply).addScaled(mantissa, exponent);
  return ply;
}

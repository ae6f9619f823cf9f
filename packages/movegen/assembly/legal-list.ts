// The legal moves that JavaScript last asked for. The move that it plays next is usually one of
// them, and is found there faster than it could be checked again.
import { Board } from "@plywise/core/assembly/board";
import { squareAt } from "@plywise/core/assembly/square";
import { generateMoves } from "./generate";
import { MAX_MOVES, MOVE_CAPTURED_SHIFT, NO_MOVE } from "./layout";
import { Move, moveOf } from "./move";
import { numberOf } from "./move-numbers";
import { listMoves, MOVE_SETS_BYTES, moveAt, moveSetsAt } from "./move-sets";
import {
  Notation,
  writtenFile,
  writtenPromotion,
  writtenRank,
  writtenRole,
  writtenTarget,
} from "./notation";
import { findVictims, victimOf } from "./victims";

const MOVES_A_VECTOR = 4;
const MOVES = memory.data((MAX_MOVES + MOVES_A_VECTOR) * 4, 16);
const SETS = memory.data(MOVE_SETS_BYTES, 16);

let total = 0;

/** Writes the `numberOf` each legal move to `numbers`, and returns how many there are. */
export function makeList(board: Board, numbers: usize): i32 {
  total = generateMoves(board, moveSetsAt(SETS));
  listMoves(moveSetsAt(SETS), total, MOVES);
  v128.store(total << 2, i32x4.splat(NO_MOVE), MOVES);
  findVictims(board);
  for (let index = 0, end = total; index < end; index++) {
    const move = moveAt(MOVES, index);
    store<i32>(numbers + (index << 2), numberOf(move | (victimOf(move) << MOVE_CAPTURED_SHIFT)));
  }
  return total;
}

/** For whenever the board changes. */
export function forgetList(): void {
  total = 0;
}

/** The listed move whose role and both squares a notation names, or `NO_MOVE`. */
export function findListed(notation: Notation): Move {
  if (writtenFile(notation) < 0 || writtenRank(notation) < 0) return NO_MOVE;
  const from = squareAt(writtenFile(notation), writtenRank(notation));
  const move = moveOf(
    writtenRole(notation),
    from,
    writtenTarget(notation),
    writtenPromotion(notation),
  );
  for (let index = 0; index < total; index += MOVES_A_VECTOR) {
    if (v128.any_true(i32x4.eq(v128.load(index << 2, MOVES), i32x4.splat(move)))) return move;
  }
  return NO_MOVE;
}

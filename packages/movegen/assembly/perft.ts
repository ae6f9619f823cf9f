import { first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { BOARD_BYTES, Board, boardAt } from "@plywise/core/assembly/board";
import { countMoves, generateMoves } from "./generate";
import { MAX_PERFT_DEPTH } from "./layout";
import { MOVE_SETS_BYTES, moveSetsAt } from "./move-sets";
import { play } from "./play";

const BOARDS = memory.data((MAX_PERFT_DEPTH + 1) * BOARD_BYTES, 16);
const SETS = memory.data((MAX_PERFT_DEPTH + 1) * MOVE_SETS_BYTES, 16);

/** The number of move sequences of `depth` plies, which is 1 or more. */
export function perft(board: Board, depth: i32): u64 {
  if (depth === 1) return countMoves(board);
  const next = boardAt(BOARDS, depth);
  let set = moveSetsAt(SETS + depth * MOVE_SETS_BYTES);
  let nodes: u64 = 0;
  for (let left = generateMoves(board, set); left > 0; set = set.next) {
    for (let targets = set.targets; targets; targets = withoutFirst(targets), left--) {
      play(board, set.moveTo(first(targets)), next);
      nodes += depth === 2 ? <u64>countMoves(next) : perft(next, depth - 1);
    }
  }
  return nodes;
}

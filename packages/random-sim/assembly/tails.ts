// The search of the last few plies before a mate.
import { first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { BOARD_BYTES, Board, boardAt } from "@plywise/core/assembly/board";
import { countMoves, generateMoves } from "@plywise/movegen/assembly/generate";
import { MOVE_SETS_BYTES, moveSetsAt } from "@plywise/movegen/assembly/move-sets";
import { play } from "@plywise/movegen/assembly/play";
import { countMates } from "./count-mates";
import { TAIL_PLIES } from "./layout";
import { Tail, TailMemo } from "./tail-memo";

const BOARDS = memory.data((TAIL_PLIES + 1) * BOARD_BYTES, 16);
const SETS = memory.data((TAIL_PLIES + 1) * MOVE_SETS_BYTES, 16);

// A last ply is searched faster than it is looked up, so only ply 1 itself uses the first of these.
const onePly = new TailMemo(0);
const twoPlies = new TailMemo(20);
const threePlies = new TailMemo(17);

function appendLastPly(memo: TailMemo, tail: Tail, board: Board, product: u32): void {
  const mates = countMates(board);
  if (mates) memo.append(tail, product * countMoves(board), mates);
}

function appendBranches(memo: TailMemo, tail: Tail, board: Board, plies: i32): void {
  const next = boardAt(BOARDS, plies);
  let set = moveSetsAt(SETS + plies * MOVE_SETS_BYTES);
  const fanOut = generateMoves(board, set);
  for (let left = fanOut; left > 0; set = set.next) {
    for (let targets = set.targets; targets; targets = withoutFirst(targets), left--) {
      play(board, set.moveTo(first(targets)), next);
      if (plies === 2) {
        appendLastPly(memo, tail, next, fanOut);
        continue;
      }
      const rest = tailOf(next, plies - 1);
      for (let term = rest.firstTerm; term !== rest.endOfTerms; term = term.next) {
        memo.append(tail, fanOut * term.product, term.mates);
      }
    }
  }
}

/** The lines that mate in exactly `plies`, from 1 to `TAIL_PLIES`. Valid until the next call. */
export function tailOf(board: Board, plies: i32): Tail {
  const memo = plies === 3 ? threePlies : plies === 2 ? twoPlies : onePly;
  const tail = memo.slotOf(board);
  if (tail.isFor(board)) return tail;
  memo.begin(tail, board);
  if (plies === 1) appendLastPly(memo, tail, board, 1);
  else appendBranches(memo, tail, board, plies);
  return tail;
}

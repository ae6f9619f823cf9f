// Holds a finished table against `movegen`'s rules, with none of the solver's reasoning on rows.
import { BACK_RANKS, count } from "@plywise/core/assembly/bitboard";
import { BOARD_BYTES, Board, boardAt } from "@plywise/core/assembly/board";
import { Color } from "@plywise/core/assembly/color";
import { attackersOf } from "@plywise/movegen/assembly/threats";
import { NO_POSITION } from "./layout";
import { bestScore } from "./lookahead";
import { Table } from "./table";

const board = boardAt(memory.data(BOARD_BYTES, 16));

function isPosition(board: Board, men: i32): bool {
  if (count(board.occupied) < men || board.pawns & BACK_RANKS) return false;
  return !attackersOf(board, board.theirKing, board.turn, board.occupied);
}

/** How many of a row's scores do not follow from the scores after their moves. */
export function faultsIn(table: Table, turn: Color, row: i32): i32 {
  const placement = table.placementOf(row);
  let faults = 0;
  for (let king = 0; king < 64; king++) {
    table.setUp(board, turn, placement, king);
    const expected = isPosition(board, table.men + 1) ? bestScore(board, false) : NO_POSITION;
    if (<i32>load<i8>(table.rowAddress(turn, row) + king) !== expected) faults++;
  }
  return faults;
}

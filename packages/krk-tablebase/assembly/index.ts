// The kernel holds the tables, of which one is selected, and one board.
import { count } from "@plywise/core/assembly/bitboard";
import { BOARD_BYTES, boardAt } from "@plywise/core/assembly/board";
import { Color } from "@plywise/core/assembly/color";
import { BLACK, PACKED_BOARD_WORDS, WHITE } from "@plywise/core/assembly/layout";
import { PackedBoard, pack, unpack } from "@plywise/core/assembly/packed-board";
import { Square } from "@plywise/core/assembly/square";
import { countMoves, generateMoves } from "@plywise/movegen/assembly/generate";
import { MAX_MOVES, NO_MOVE } from "@plywise/movegen/assembly/layout";
import { Move } from "@plywise/movegen/assembly/move";
import {
  listMoves,
  MOVE_SETS_BYTES,
  moveAt,
  moveSetsAt,
} from "@plywise/movegen/assembly/move-sets";
import * as census from "./census";
import { pairOn, tableFor } from "./directory";
import { MAX_MEN, MAY_CASTLE, TOO_MANY_MEN } from "./layout";
import { scoreOf, scoreOfMove } from "./lookahead";
import { Man } from "./man";
import * as retrograde from "./retrograde";
import { faultsIn } from "./self-check";
import { Placement, Table } from "./table";

export { layoutVersion } from "@plywise/core/assembly/version";
export { nextPly } from "./retrograde";

const PACKED = memory.data(PACKED_BOARD_WORDS * 4, 16);
const MOVES = memory.data(MAX_MOVES * 4, 16);
const board = boardAt(memory.data(BOARD_BYTES, 16));
const sets = moveSetsAt(memory.data(MOVE_SETS_BYTES, 16));

let table = changetype<Table>(0);

export function packedAddress(): usize {
  return PACKED;
}

/** Reads the board at `packedAddress`. Returns its men beside the kings, or why no table has it. */
export function loadPacked(): i32 {
  unpack(changetype<PackedBoard>(PACKED), board);
  if (count(board.occupied) > MAX_MEN) return TOO_MANY_MEN;
  return board.castlingRooks && countMoves(board) ? MAY_CASTLE : pairOn(board);
}

export function boardScore(): i32 {
  return scoreOf(board);
}

export function moveScore(move: Move): i32 {
  return scoreOfMove(board, move);
}

/** The first of the board's best moves, or `NO_MOVE`. */
export function bestMove(): Move {
  const total = generateMoves(board, sets);
  const best = scoreOf(board);
  listMoves(sets, total, MOVES);
  for (let index = 0; index < total; index++) {
    if (scoreOfMove(board, moveAt(MOVES, index)) === best) return moveAt(MOVES, index);
  }
  return NO_MOVE;
}

/** The first call for an ending makes the memory grow. */
export function selectTable(one: Man, other: Man): void {
  table = tableFor(one, other);
}

export function tableAddress(): usize {
  return table.scores;
}

export function tableBytes(): i32 {
  return table.bytes;
}

export function tableRows(): i32 {
  return table.rows;
}

export function scoreAt(turn: Color, placement: Placement, blackKing: Square): i32 {
  return table.scoreAt(turn, placement, blackKing);
}

/** Writes a possible position of the table to `packedAddress`. */
export function packPosition(turn: Color, placement: Placement, blackKing: Square): void {
  table.setUp(board, turn, placement, blackKing);
  pack(board, changetype<PackedBoard>(PACKED));
}

export function rowsPerSlice(): i32 {
  return retrograde.rowsPerSlice(table);
}

export function pawnAdvance(row: i32): i32 {
  return retrograde.pawnAdvance(table, row);
}

export function openSlice(start: i32): void {
  retrograde.openSlice(table, start);
}

export function seedRows(start: i32, end: i32): void {
  for (let turn = WHITE; turn <= BLACK; turn++) {
    for (let row = start; row < end; row++) retrograde.seedRow(table, turn, row);
  }
}

export function solvePly(start: i32, ply: i32): void {
  retrograde.solvePly(table, start, ply);
}

export function closeSlice(start: i32): void {
  retrograde.closeSlice(table, start);
}

export function countFaults(row: i32): i32 {
  return faultsIn(table, WHITE, row) + faultsIn(table, BLACK, row);
}

export function takeCensus(turn: Color): void {
  census.takeCensus(table, turn);
}

/** How many positions had a score in the last census. */
export function censusCount(score: i32): i32 {
  return census.tallyOf(score).positions;
}

/** Writes one of them to `packedAddress`. */
export function packExample(turn: Color, score: i32): void {
  const tally = census.tallyOf(score);
  packPosition(turn, table.placementOf(tally.row), tally.blackKing);
}

// From a board to its table, and to its score there.
import { Bitboard, bit, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { BLACK } from "@plywise/core/assembly/layout";
import { DRAW, MAN_BITS, NO_MAN, SQUARE_BITS } from "./layout";
import { colorOfMan, Man, manOn, recolored, roleOfMan } from "./man";
import { Placement, Table } from "./table";

/** Where the positions with two given men beside the kings are kept. */
@unmanaged
class Entry {
  table: Table;
  /** 1 when the table gives those men the other colours. */
  recoloring: i32;
}

const ENTRY_BYTES = 8;
const ENTRIES = memory.data(ENTRY_BYTES << (2 * MAN_BITS), 8);

/** Turns a square's rank round. */
const OTHER_SIDE = 56;

function pairOf(one: Man, other: Man): i32 {
  return (one << MAN_BITS) | other;
}

function entryAt(pair: i32): Entry {
  return changetype<Entry>(ENTRIES + pair * ENTRY_BYTES);
}

function enter(pair: i32, table: Table, recoloring: i32): void {
  entryAt(pair).table = table;
  entryAt(pair).recoloring = recoloring;
}

/** The table of an ending. The first call sets its memory aside. */
export function tableFor(one: Man, other: Man): Table {
  const known = entryAt(pairOf(one, other)).table;
  if (changetype<usize>(known)) return known;
  const table = Table.create(one, other);
  enter(pairOf(recolored(one), recolored(other)), table, 1);
  enter(pairOf(recolored(other), recolored(one)), table, 1);
  // Last, so that equal material keeps its colours.
  enter(pairOf(one, other), table, 0);
  enter(pairOf(other, one), table, 0);
  return table;
}

function firstManIn(board: Board, squares: Bitboard): Man {
  return squares ? manOn(board, first(squares)) : NO_MAN;
}

/** The men beside the kings, `MAN_BITS` each, on a board of at most four. */
export function pairOn(board: Board): i32 {
  const squares = board.occupied ^ board.kings;
  return pairOf(firstManIn(board, squares), firstManIn(board, withoutFirst(squares)));
}

/** The score in the board's table, which must be solved. Tables know nothing of en passant. */
export function storedScore(board: Board): i32 {
  if (board.occupied === board.kings) return DRAW;
  const entry = entryAt(pairOn(board));
  const table = entry.table;
  const recoloring = entry.recoloring;
  const turning = recoloring * OTHER_SIDE;
  let placement: Placement = 0;
  let unplaced = board.occupied;
  for (let index = 0; index < table.men; index++) {
    const man = table.man(index);
    const side = board.ofColor(colorOfMan(man) ^ recoloring);
    const square = first(unplaced & side & board.ofRole(roleOfMan(man)));
    unplaced ^= bit(square);
    placement = (placement << SQUARE_BITS) | (square ^ turning);
  }
  const blackKing = first(board.kings & board.ofColor(BLACK ^ recoloring)) ^ turning;
  return table.scoreAt(board.turn ^ recoloring, placement, blackKing);
}

// How the scores of one ending lie in memory.
//
// A row fixes every man but the black king, and has a byte for each square of that king. So a set
// of a row's positions is a bitboard, and the solver treats 64 positions at a time.
//
// The men of a row stand in this order: pawns, the white king, pieces. The first is the anchor, and
// symmetry keeps it to part of the board: a pawn to the queenside, the king to a triangle.
import { Bitboard, bit, count, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { Color } from "@plywise/core/assembly/color";
import { BLACK, KING, WHITE } from "@plywise/core/assembly/layout";
import { Square } from "@plywise/core/assembly/square";
import { MAN_BITS, NO_MAN, SQUARE_BITS } from "./layout";
import { colorOfMan, isPawn, Man, manOf, roleOfMan } from "./man";
import { FILE_BITS, intoQueenside, intoTriangle, reflect, Symmetry } from "./symmetry";

/** The squares of a row's men, the anchor's in the highest bits. */
export type Placement = i32;

export const ROW_BYTES = 64;

const KING_ANCHORS: Bitboard = 0x00000000080c0e0f;
const PAWN_ANCHORS: Bitboard = 0x000f0f0f0f0f0f00;

/** The rows of one side in the largest table. */
export const MAX_ROWS = 24 * 64 * 64;

@unmanaged
export class Table {
  /** The squares on which the anchor may stand. */
  anchors: Bitboard;
  /** The address of White's rows, which Black's follow. */
  scores: usize;
  /** For one side to move. */
  rows: i32;
  /** How many men a row places, and how many of those are pawns. */
  men: i32;
  pawns: i32;
  private roster: i32;
  private fileBits: i32;

  /** A table for the kings and one or two more men. Its scores are not yet set. */
  static create(one: Man, other: Man): Table {
    const table = changetype<Table>(heap.alloc(offsetof<Table>()));
    if (isPawn(one)) table.enlist(one);
    if (isPawn(other)) table.enlist(other);
    table.pawns = table.men;
    table.enlist(manOf(WHITE, KING));
    if (!isPawn(one)) table.enlist(one);
    if (!isPawn(other) && other !== NO_MAN) table.enlist(other);
    table.anchors = table.pawns ? PAWN_ANCHORS : KING_ANCHORS;
    table.rows = count(table.anchors) << table.shiftOf(0);
    table.scores = heap.alloc(table.bytes);
    return table;
  }

  private enlist(man: Man): void {
    this.roster |= man << (this.men++ * MAN_BITS);
    this.fileBits = (this.fileBits << SQUARE_BITS) | FILE_BITS;
  }

  get bytes(): i32 {
    return 2 * this.rows * ROW_BYTES;
  }

  man(index: i32): Man {
    return (this.roster >> (index * MAN_BITS)) & ((1 << MAN_BITS) - 1);
  }

  /** Where a man's square lies in a placement; and in a row, unless it is the anchor. */
  shiftOf(index: i32): i32 {
    return (this.men - 1 - index) * SQUARE_BITS;
  }

  squareOf(placement: Placement, index: i32): Square {
    return (placement >> this.shiftOf(index)) & 63;
  }

  moved(placement: Placement, index: i32, to: Square): Placement {
    return (placement & ~(63 << this.shiftOf(index))) | (to << this.shiftOf(index));
  }

  occupied(placement: Placement): Bitboard {
    let squares: Bitboard = 0;
    for (let index = 0; index < this.men; index++) squares |= bit(this.squareOf(placement, index));
    return squares;
  }

  reflected(placement: Placement, symmetry: Symmetry): Placement {
    return reflect(placement, symmetry, this.fileBits);
  }

  /** A symmetry that takes a placement to one that has a row. */
  anchoring(placement: Placement): Symmetry {
    const anchor = this.squareOf(placement, 0);
    return this.pawns ? intoQueenside(anchor) : intoTriangle(anchor);
  }

  /** The placement must be anchored. */
  rowOf(placement: Placement): i32 {
    return this.moved(placement, 0, count(this.anchors & (bit(this.squareOf(placement, 0)) - 1)));
  }

  placementOf(row: i32): Placement {
    let anchors = this.anchors;
    for (let skipped = this.squareOf(row, 0); skipped; skipped--) anchors = withoutFirst(anchors);
    return this.moved(row, 0, first(anchors));
  }

  rowAddress(turn: Color, row: i32): usize {
    return this.scores + (turn * this.rows + row) * ROW_BYTES;
  }

  /** The score of any placement, anchored or not. */
  scoreAt(turn: Color, placement: Placement, blackKing: Square): i32 {
    const symmetry = this.anchoring(placement);
    const row = this.rowOf(this.reflected(placement, symmetry));
    return load<i8>(this.rowAddress(turn, row) + reflect(blackKing, symmetry));
  }

  setUp(board: Board, turn: Color, placement: Placement, blackKing: Square): void {
    board.clear(turn);
    board.put(BLACK, KING, blackKing);
    for (let index = 0; index < this.men; index++) {
      const man = this.man(index);
      board.put(colorOfMan(man), roleOfMan(man), this.squareOf(placement, index));
    }
  }
}

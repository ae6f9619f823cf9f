// Counts a table's positions by score. Positions that symmetry makes alike count once.
import { ALL_SQUARES, Bitboard, bit, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Color } from "@plywise/core/assembly/color";
import { Square } from "@plywise/core/assembly/square";
import { NO_POSITION } from "./layout";
import { MIRROR_FILES, MIRROR_RANKS, reflect, Symmetry, TRANSPOSE } from "./symmetry";
import { Placement, Table } from "./table";

/** How many positions have one score, and where one of them is. */
@unmanaged
class Tally {
  positions: i32;
  row: i32;
  blackKing: Square;
}

const TALLY_BYTES = 16;
const SCORES = 256;
const TALLIES = memory.data(SCORES * TALLY_BYTES, 16);

export function tallyOf(score: i32): Tally {
  return changetype<Tally>(TALLIES + (score - NO_POSITION) * TALLY_BYTES);
}

/** The same position with two like men exchanged, if it has such. */
function twinsExchanged(table: Table, placement: Placement): Placement {
  for (let index = 1; index < table.men; index++) {
    if (table.man(index) !== table.man(index - 1)) continue;
    const halfway = table.moved(placement, index, table.squareOf(placement, index - 1));
    return table.moved(halfway, index - 1, table.squareOf(placement, index));
  }
  return placement;
}

/** The positions of `row` that do not come after their own image, whose men stand as in `image`. */
function notAfterImage(table: Table, row: i32, image: Placement, symmetry: Symmetry): Bitboard {
  if (table.anchoring(image) !== 0 || table.rowOf(image) > row) return ALL_SQUARES;
  if (table.rowOf(image) < row) return 0;
  if (symmetry === 0) return ALL_SQUARES;
  let kings: Bitboard = 0;
  for (let king = 0; king < 64; king++) if (king <= reflect(king, symmetry)) kings |= bit(king);
  return kings;
}

/** The positions of a row that the table holds nowhere earlier. */
function originalsIn(table: Table, row: i32): Bitboard {
  const placement = table.placementOf(row);
  const exchanged = twinsExchanged(table, placement);
  const lastSymmetry = table.pawns ? MIRROR_FILES : MIRROR_FILES | MIRROR_RANKS | TRANSPOSE;
  let kings = ALL_SQUARES;
  for (let symmetry = 0; symmetry <= lastSymmetry; symmetry++) {
    kings &= notAfterImage(table, row, table.reflected(placement, symmetry), symmetry);
    kings &= notAfterImage(table, row, table.reflected(exchanged, symmetry), symmetry);
  }
  return kings;
}

export function takeCensus(table: Table, turn: Color): void {
  memory.fill(TALLIES, 0, SCORES * TALLY_BYTES);
  for (let row = 0; row < table.rows; row++) {
    for (let kings = originalsIn(table, row); kings; kings = withoutFirst(kings)) {
      const tally = tallyOf(load<i8>(table.rowAddress(turn, row) + first(kings)));
      tally.positions++;
      tally.row = row;
      tally.blackKing = first(kings);
    }
  }
}

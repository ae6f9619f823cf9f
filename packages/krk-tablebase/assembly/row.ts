// Questions about all 64 positions of a row at once. Each answer is a set of black king squares.
import { between, kingAttacks, pieceAttacks } from "@plywise/core/assembly/attacks";
import {
  ALL_SQUARES,
  BACK_RANKS,
  Bitboard,
  bit,
  count,
  FILE_A,
  FILE_H,
  first,
  has,
  withoutFirst,
} from "@plywise/core/assembly/bitboard";
import { Color } from "@plywise/core/assembly/color";
import { BLACK, KING, WHITE } from "@plywise/core/assembly/layout";
import { attacksOf, colorOfMan, isPawn, roleOfMan } from "./man";
import { reflectBack } from "./symmetry";
import { Placement, Table } from "./table";

/** The address of a bitboard for each row: a set of positions with one side to move. */
export type PositionSet = usize;

export function rowIn(set: PositionSet, row: i32): Bitboard {
  return load<Bitboard>(set + (row << 3));
}

export function setRowIn(set: PositionSet, row: i32, kings: Bitboard): void {
  store<Bitboard>(set + (row << 3), kings);
}

/** Where the men make a position: on squares of their own, and the side that waits not in check. */
export function possibleIn(table: Table, turn: Color, placement: Placement): Bitboard {
  const occupied = table.occupied(placement);
  if (count(occupied) < table.men) return 0;
  const whiteKing = table.squareOf(placement, table.pawns);
  let kings = ~occupied & ~kingAttacks(whiteKing);
  for (let index = 0; index < table.men; index++) {
    const man = table.man(index);
    const square = table.squareOf(placement, index);
    if (isPawn(man) && has(BACK_RANKS, square)) return 0;
    if (colorOfMan(man) !== turn) continue;
    const attacks = attacksOf(man, square, occupied);
    if (turn === WHITE) kings &= ~attacks;
    else if (has(attacks, whiteKing)) kings &= between(square, whiteKing);
  }
  return kings;
}

/** At least the positions in which a capture or a pawn move is legal. */
export function mayExitIn(table: Table, turn: Color, placement: Placement): Bitboard {
  const occupied = table.occupied(placement);
  let attacks: Bitboard = 0;
  let prey: Bitboard = 0;
  for (let index = 0; index < table.men; index++) {
    const man = table.man(index);
    const square = table.squareOf(placement, index);
    if (colorOfMan(man) !== turn) prey |= roleOfMan(man) === KING ? 0 : bit(square);
    else if (isPawn(man)) return ALL_SQUARES;
    else attacks |= attacksOf(man, square, occupied);
  }
  if (attacks & prey) return ALL_SQUARES;
  return turn === BLACK ? aStepFrom(prey) : 0;
}

/** The squares that a king's step joins to one of `squares`. */
function aStepFrom(squares: Bitboard): Bitboard {
  const beside = ((squares & ~FILE_A) >> 1) | ((squares & ~FILE_H) << 1);
  return beside | ((squares | beside) << 8) | ((squares | beside) >> 8);
}

/** `quietlyReaching` for the white king as the anchor, whose steps may turn the board. */
function anchorReaching(table: Table, placement: Placement, goals: PositionSet): Bitboard {
  let kings: Bitboard = 0;
  for (let steps = kingAttacks(table.squareOf(placement, 0)); steps; steps = withoutFirst(steps)) {
    const after = table.moved(placement, 0, first(steps));
    const symmetry = table.anchoring(after);
    const images = rowIn(goals, table.rowOf(table.reflected(after, symmetry)));
    if (images) kings |= reflectBack(images, symmetry);
  }
  return kings;
}

/**
 * Those of `candidates` in which a move that is no capture and no pawn move leads into `goals`.
 * As `goals` holds only possible positions, such a move is legal.
 */
export function quietlyReaching(
  table: Table,
  turn: Color,
  row: i32,
  candidates: Bitboard,
  goals: PositionSet,
): Bitboard {
  let missing = candidates;
  if (turn === BLACK) missing &= ~aStepFrom(rowIn(goals, row));
  if (!missing) return candidates;

  const placement = table.placementOf(row);
  const occupied = table.occupied(placement);
  // The anchor comes last, because it costs most.
  for (let index = table.men - 1; index >= table.pawns && missing; index--) {
    const man = table.man(index);
    if (colorOfMan(man) !== turn) continue;
    if (index === 0) return candidates ^ (missing & ~anchorReaching(table, placement, goals));
    const from = table.squareOf(placement, index);
    const shift = table.shiftOf(index);
    const lifted = row - (from << shift);
    let targets = pieceAttacks(roleOfMan(man), from, occupied);
    for (; targets; targets = withoutFirst(targets)) {
      const to = first(targets);
      missing &= ~rowIn(goals, lifted + (to << shift)) | between(from, to);
    }
  }
  return candidates ^ missing;
}

/** The positions whose stored score is above `score`. */
export function scoringAbove(scores: usize, score: i32): Bitboard {
  const bound = i8x16.splat(<i8>score);
  let kings: Bitboard = 0;
  for (let square = 0; square < 64; square += 16) {
    kings |= (<Bitboard>i8x16.bitmask(i8x16.gt_s(v128.load(scores + square), bound))) << square;
  }
  return kings;
}

export function storeScore(scores: usize, kings: Bitboard, score: i32): void {
  for (; kings; kings = withoutFirst(kings)) store<i8>(scores + first(kings), score);
}

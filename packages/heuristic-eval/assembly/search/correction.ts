// How far the evaluation has been from the search's score, in positions with the same pawns or the
// same pieces. This is kept off the main line, so a line's score stays the evaluation at its end.
import { Bitboard } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { GOLDEN_GAMMA } from "@plywise/core/assembly/hash";
import { nudge } from "./history";
import { Node, shortOfMate } from "./node";

const KEY_BITS = 13;
const TABLE_BYTES = (2 * 2) << KEY_BITS;
const BY_PAWNS = memory.data(TABLE_BYTES, 16);
const BY_OUR_PIECES = memory.data(TABLE_BYTES, 16);
const BY_THEIR_PIECES = memory.data(TABLE_BYTES, 16);

/** The sum of the three counts, over this, is centipawns. */
const COUNTS_PER_CENTIPAWN = 160;
const LARGEST_NUDGE = 2048;

export function clearCorrections(): void {
  memory.fill(BY_PAWNS, 0, TABLE_BYTES);
  memory.fill(BY_OUR_PIECES, 0, TABLE_BYTES);
  memory.fill(BY_THEIR_PIECES, 0, TABLE_BYTES);
}

function cell(table: usize, board: Board, one: Bitboard, other: Bitboard): usize {
  const mixed = one * GOLDEN_GAMMA + other;
  const key = <i32>(((mixed ^ (mixed >> 32)) * GOLDEN_GAMMA) >> (64 - KEY_BITS));
  return table + (((key << 1) | board.turn) << 1);
}

function byPawns(board: Board): usize {
  return cell(BY_PAWNS, board, board.pawns, board.pawns & board.us);
}

function byPieces(table: usize, board: Board, side: Bitboard): usize {
  return cell(table, board, side & ~board.pawns, side & board.straightSliders);
}

/** The node's evaluation, as the search has learned to read it. */
export function corrected(node: Node): i32 {
  const board = node.board;
  const counts =
    <i32>load<i16>(byPawns(board)) +
    <i32>load<i16>(byPieces(BY_OUR_PIECES, board, board.us)) +
    <i32>load<i16>(byPieces(BY_THEIR_PIECES, board, board.them));
  return shortOfMate(node.evaluation + counts / COUNTS_PER_CENTIPAWN);
}

export function learnCorrection(node: Node, depth: i32, score: i32): void {
  const board = node.board;
  const bonus = max(-LARGEST_NUDGE, min(2 * (score - node.staticScore) * depth, LARGEST_NUDGE));
  nudge(byPawns(board), bonus);
  nudge(byPieces(BY_OUR_PIECES, board, board.us), bonus);
  nudge(byPieces(BY_THEIR_PIECES, board, board.them), bonus);
}

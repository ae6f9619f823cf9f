// Hands out a node's moves, likeliest first. Most nodes end early, so each stage is listed only when
// it is reached.
import { pawnAttacks, pieceAttacks } from "@plywise/core/assembly/attacks";
import { Bitboard, count, first, has, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board, Role } from "@plywise/core/assembly/board";
import { opposite } from "@plywise/core/assembly/color";
import { KING, PAWN, QUEEN } from "@plywise/core/assembly/layout";
import { generateMoves } from "@plywise/movegen/assembly/generate";
import { EN_PASSANT, MOVE_BITS, NO_MOVE } from "@plywise/movegen/assembly/layout";
import { kindOf, Move, originOf, roleOf, targetOf } from "@plywise/movegen/assembly/move";
import { MoveSet } from "@plywise/movegen/assembly/move-sets";
import { dangerFor, surveyDanger } from "./danger";
import { materialGain, winsAtLeast } from "./exchange";
import { noisyHistory, quietHistory } from "./history";
import { Node } from "./node";

// Which moves are wanted. The table's move, and noisy moves that lose nothing, always are.
export const SOUND_CAPTURES = 0;
export const SOUND_CAPTURES_AND_CHECKS = 1;
export const ALL_CAPTURES_AND_CHECKS = 2;
export const ALL_MOVES = 3;

const TABLE_STAGE = 0;
const UNLISTED_STAGE = 1;
const NOISY_STAGE = 2;
const QUIET_STAGE = 3;
const LOSING_STAGE = 4;

// A listed move has its priority in the bits above its own, so that one comparison orders two.
const MOVE_MASK = (1 << MOVE_BITS) - 1;
const TOP_PRIORITY = (1 << (31 - MOVE_BITS)) - 1;

/** What leaving a lesser man's attack is worth, beside the counts of history. */
const ESCAPE_BONUS = 6000;

/** A capture, or a promotion to a queen. */
export function isNoisy(board: Board, move: Move): bool {
  return has(board.them, targetOf(move)) || isNoisyKind(move);
}

function isNoisyKind(move: Move): bool {
  return kindOf(move) === QUEEN || kindOf(move) === EN_PASSANT;
}

function sampleOf(set: MoveSet): Move {
  return set.moveTo(first(set.targets));
}

function noisyTargets(board: Board, set: MoveSet): Bitboard {
  return isNoisyKind(sampleOf(set)) ? set.targets : set.targets & board.them;
}

/** Where a piece would give check. Discovered checks are not looked for. */
function checkingTargets(board: Board, role: Role): Bitboard {
  if (role === PAWN) return pawnAttacks(opposite(board.turn), board.theirKing);
  return role === KING ? 0 : pieceAttacks(role, board.theirKing, board.occupied);
}

function listedAt(node: Node, index: i32): i32 {
  return load<i32>(node.list + (index << 2));
}

function setListed(node: Node, index: i32, move: Move, priority: i32 = 0): void {
  store<i32>(node.list + (index << 2), (priority << MOVE_BITS) | move);
}

/** The table's move may belong to another position with the same key. */
function isLegal(node: Node, move: Move): bool {
  for (let set = node.sets, left = node.legalMoves; left > 0; set = set.next) {
    if (has(set.targets, targetOf(move)) && set.moveTo(targetOf(move)) === move) return true;
    left -= count(set.targets);
  }
  return false;
}

/** The most valuable victim first, unless taking it so has often failed. */
function listNoisyMoves(node: Node): void {
  const board = node.board;
  let listed = 0;
  for (let set = node.sets, left = node.legalMoves; left > 0; set = set.next) {
    left -= count(set.targets);
    for (let targets = noisyTargets(board, set); targets; targets = withoutFirst(targets)) {
      const move = set.moveTo(first(targets));
      const priority = 3 * materialGain(board, move) + (noisyHistory(node, move) >> 3);
      if (move !== node.tableMove) setListed(node, listed++, move, priority - roleOf(move));
    }
  }
  node.cursor = 0;
  node.listed = listed;
}

function quietPriority(node: Node, move: Move): i32 {
  if (move === node.killer) return TOP_PRIORITY;
  const danger = dangerFor(roleOf(move));
  const escapes = <i32>has(danger, originOf(move)) - <i32>has(danger, targetOf(move));
  return (quietHistory(node, move) + ESCAPE_BONUS * escapes) >> 2;
}

function listQuietMoves(node: Node, onlyChecks: bool): void {
  const board = node.board;
  if (!onlyChecks) surveyDanger(board);
  let listed = node.listed;
  for (let set = node.sets, left = node.legalMoves; left > 0; set = set.next) {
    left -= count(set.targets);
    let targets = set.targets ^ noisyTargets(board, set);
    if (onlyChecks) targets &= checkingTargets(board, roleOf(sampleOf(set)));
    for (; targets; targets = withoutFirst(targets)) {
      const move = set.moveTo(first(targets));
      const priority = onlyChecks ? quietHistory(node, move) >> 2 : quietPriority(node, move);
      if (move !== node.tableMove) setListed(node, listed++, move, priority);
    }
  }
  node.listed = listed;
  node.hasListedAll = !onlyChecks;
}

function keepOnlyChecks(node: Node): void {
  let kept = node.cursor;
  for (let index = kept; index < node.listed; index++) {
    const move = listedAt(node, index);
    if (has(checkingTargets(node.board, roleOf(move)), targetOf(move)))
      setListed(node, kept++, move);
  }
  node.listed = kept;
  node.hasListedAll = false;
}

/** One step of a selection sort. Moves that were handed out stay in order before the cursor. */
function takeBest(node: Node): Move {
  const cursor = node.cursor++;
  let best = listedAt(node, cursor);
  for (let index = cursor + 1, end = node.listed; index < end; index++) {
    const other = listedAt(node, index);
    setListed(node, index, min(best, other));
    best = max(best, other);
  }
  setListed(node, cursor, best & MOVE_MASK);
  return best & MOVE_MASK;
}

/** Generates the moves, and returns how many are legal. */
export function startPicking(node: Node, tableMove: Move, leavesItOut: bool = false): i32 {
  node.legalMoves = generateMoves(node.board, node.sets);
  node.tableMove = tableMove;
  node.stage = leavesItOut ? UNLISTED_STAGE : TABLE_STAGE;
  node.bestMove = NO_MOVE;
  node.failureCount = 0;
  node.losingCaptures = 0;
  node.hasListedAll = false;
  return node.legalMoves;
}

/** The next of the `wanted` moves, or `NO_MOVE` after the last. */
export function pickMove(node: Node, wanted: i32): Move {
  if (node.stage === TABLE_STAGE) {
    node.stage = UNLISTED_STAGE;
    if (node.tableMove && isLegal(node, node.tableMove)) return node.tableMove;
  }
  if (node.stage === UNLISTED_STAGE) {
    node.stage = NOISY_STAGE;
    listNoisyMoves(node);
  }
  if (node.stage === NOISY_STAGE) {
    while (node.cursor < node.listed) {
      const move = takeBest(node);
      if (winsAtLeast(node.board, move, 0)) return move;
      setListed(node, node.losingCaptures++, move);
    }
    node.stage = QUIET_STAGE;
    if (wanted !== SOUND_CAPTURES) listQuietMoves(node, wanted !== ALL_MOVES);
  }
  if (node.stage === QUIET_STAGE) {
    if (node.hasListedAll && wanted !== ALL_MOVES) keepOnlyChecks(node);
    if (node.cursor < node.listed) return takeBest(node);
    node.stage = LOSING_STAGE;
    node.cursor = 0;
  }
  const hasMore = wanted >= ALL_CAPTURES_AND_CHECKS && node.cursor < node.losingCaptures;
  return hasMore ? listedAt(node, node.cursor++) : NO_MOVE;
}

// The guesses that let the search go deep: which nodes and moves to skip, and which to search less.
import { hasSeveral } from "@plywise/core/assembly/bitboard";
import { Move } from "@plywise/movegen/assembly/move";
import { MAX_DEPTH } from "../layout";
import { winsAtLeast, worthOfCapture } from "./exchange";
import { noisyHistory, quietHistory } from "./history";
import { isNoisy } from "./move-picker";
import { isMateScore, Node } from "./node";

/** Reductions are summed in these parts of a ply. */
const PLY = 16;
const MOST_TRIED = 63;
const REDUCTIONS = memory.data((MAX_DEPTH + 1) * (MOST_TRIED + 1));

function reductionAddress(depth: i32, tried: i32): usize {
  return REDUCTIONS + min(depth, MAX_DEPTH) * (MOST_TRIED + 1) + min(tried, MOST_TRIED);
}

for (let depth = 1; depth <= MAX_DEPTH; depth++) {
  for (let tried = 1; tried <= MOST_TRIED; tried++) {
    const plies = 1.09 + (Math.log(depth) * Math.log(tried + 1)) / 2.25;
    store<u8>(reductionAddress(depth, tried), <u8>(PLY * plies));
  }
}

function usualReduction(depth: i32, tried: i32): i32 {
  return load<u8>(reductionAddress(depth, tried));
}

/** Whether the side to move stands better than at its last turn. */
function isImproving(node: Node): bool {
  return node.staticScore > node.parent.parent.staticScore;
}

/** Reverse futility: `guess` is so far above `beta` that the few plies left will not undo it. */
export function isSafelyAhead(node: Node, depth: i32, guess: i32, beta: i32): bool {
  if (depth > 6 || isMateScore(beta) || isMateScore(guess)) return false;
  return guess - (70 + 8 * depth) * depth + 50 * <i32>isImproving(node) >= beta;
}

/** With only pawns, one quiet move is often the only defence. */
export function hasPieces(node: Node): bool {
  const board = node.board;
  return (board.us & ~(board.pawns | board.kings)) !== 0;
}

/** Never twice in a row, nor with a minor piece at most, where having to move is often the trouble. */
export function mayPass(node: Node, depth: i32, guess: i32, beta: i32): bool {
  if (depth < 3 || guess < beta || !node.lastMove || isMateScore(beta)) return false;
  const board = node.board;
  return (
    (board.us & board.straightSliders) !== 0 ||
    hasSeveral(board.us & (board.knights | board.bishops))
  );
}

export function nullMoveReduction(depth: i32, guess: i32, beta: i32): i32 {
  return 4 + depth / 4 + min((guess - beta) / 200, 3);
}

/** Whether the quiet moves that remain are too late in the order, or too small, to reach `alpha`. */
export function areQuietMovesFutile(node: Node, depth: i32, tried: i32, alpha: i32): bool {
  if (tried >= (7 + (3 * depth * depth) / 2) >> <i32>!isImproving(node)) return true;
  const reduced = max(0, depth - usualReduction(depth, tried) / PLY);
  return reduced <= 5 && node.staticScore + 60 + 65 * reduced <= alpha;
}

/** Whether a move has failed too often, takes too little, or gives away more than the plies left may win back. */
export function isHopeless(node: Node, move: Move, depth: i32, tried: i32, alpha: i32): bool {
  if (depth > 8) return false;
  if (isNoisy(node.board, move)) {
    const mostHoped = node.staticScore + worthOfCapture(node.board, move) + 150 + 120 * depth;
    return mostHoped <= alpha || !winsAtLeast(node.board, move, -110 * depth);
  }
  if (quietHistory(node, move) < -2500 * depth) return true;
  const reduced = max(1, depth - usualReduction(depth, tried) / PLY);
  return !winsAtLeast(node.board, move, -30 * reduced * reduced);
}

/** Plies to take off a move that comes late in the order, and that the child has played. */
export function lateMoveReduction(node: Node, depth: i32, tried: i32, isOnMainLine: bool): i32 {
  if (depth < 3 || tried <= <i32>isOnMainLine) return 0;
  const move = node.child.lastMove;
  const isForcing = isNoisy(node.board, move);
  // A sacrifice looks bad until its point is seen.
  if (isForcing && (isOnMainLine || node.child.isInCheck)) return 0;
  let parts = usualReduction(depth, tried);
  // The moves before it were easy to refute.
  if (node.child.refutations > 2) parts += (3 * PLY) / 4;
  if (isForcing) parts -= PLY + noisyHistory(node, move) / 400;
  else parts -= quietHistory(node, move) / 450 + PLY * <i32>(move === node.killer);
  parts += PLY * (<i32>node.expectsRefutation - <i32>isOnMainLine - <i32>node.child.isInCheck);
  parts += (PLY / 2) * (<i32>!isImproving(node) - 2 * <i32>node.isInCheck);
  return max(0, min(parts / PLY, depth - 2));
}

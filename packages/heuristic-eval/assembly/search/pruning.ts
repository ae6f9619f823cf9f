// The guesses that let the search go deep: which nodes and moves to skip, and which to search less.
import { Move } from "@plywise/movegen/assembly/move";
import { MAX_DEPTH } from "../layout";
import { winsAtLeast } from "./exchange";
import { historyOf } from "./history";
import { isNoisy } from "./move-picker";
import { isMateScore, Node } from "./node";

const MOST_TRIED = 63;
const REDUCTIONS = memory.data((MAX_DEPTH + 1) * (MOST_TRIED + 1));

function reductionAddress(depth: i32, tried: i32): usize {
  return REDUCTIONS + min(depth, MAX_DEPTH) * (MOST_TRIED + 1) + min(tried, MOST_TRIED);
}

for (let depth = 1; depth <= MAX_DEPTH; depth++) {
  for (let tried = 1; tried <= MOST_TRIED; tried++) {
    store<u8>(
      reductionAddress(depth, tried),
      <u8>(0.7 + (Math.log(depth) * Math.log(tried)) / 2.8),
    );
  }
}

/** Whether the side to move stands better than at its last turn. */
function isImproving(node: Node): bool {
  return node.staticScore > node.parent.parent.staticScore;
}

/** Reverse futility: so far above `beta` that the few plies left will not undo it. */
export function isSafelyAhead(node: Node, depth: i32, beta: i32): bool {
  if (depth > 3 || isMateScore(beta)) return false;
  return node.staticScore - 90 * depth + 50 * <i32>isImproving(node) >= beta;
}

/** Never twice in a row, nor with only pawns, where having to move is often the trouble. */
export function mayPass(node: Node, depth: i32, beta: i32): bool {
  const board = node.board;
  if (depth < 3 || node.staticScore < beta || !node.lastMove || isMateScore(beta)) return false;
  return (board.us & ~(board.pawns | board.kings)) !== 0;
}

export function nullMoveReduction(node: Node, depth: i32, beta: i32): i32 {
  return 3 + depth / 4 + min((node.staticScore - beta) / 250, 2);
}

/** Whether the quiet moves that remain are too late in the order, or too small, to reach `alpha`. */
export function areQuietMovesFutile(node: Node, depth: i32, tried: i32, alpha: i32): bool {
  if (depth > 4) return false;
  const enough = (6 + depth * depth * 2) >> <i32>!isImproving(node);
  return tried >= enough || node.staticScore + 90 + 90 * depth <= alpha;
}

/** Whether a move gives away more than the plies left are likely to win back. */
export function losesTooMuch(node: Node, move: Move, depth: i32): bool {
  if (depth > 6) return false;
  const allowance = isNoisy(node.board, move) ? 110 * depth : 30 * depth * depth;
  return !winsAtLeast(node.board, move, -allowance);
}

/** Plies to take off a move that comes late in the order, and that the child has played. */
export function lateMoveReduction(node: Node, depth: i32, tried: i32, isOnMainLine: bool): i32 {
  const move = node.child.lastMove;
  if (depth < 3 || tried < 2 || node.isInCheck || isNoisy(node.board, move)) return 0;
  let plies = <i32>load<u8>(reductionAddress(depth, tried)) - historyOf(node, move) / 7000;
  plies += <i32>!isImproving(node) - <i32>isOnMainLine - <i32>node.child.isInCheck;
  return max(0, min(plies, depth - 2));
}

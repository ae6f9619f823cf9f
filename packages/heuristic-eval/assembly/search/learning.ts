// What a node that has been searched teaches about other nodes.
import { Move } from "@plywise/movegen/assembly/move";
import { moveAt } from "@plywise/movegen/assembly/move-sets";
import { learnCorrection } from "./correction";
import { addNoisyHistory, addQuietHistory } from "./history";
import { isNoisy } from "./move-picker";
import { isMateScore, Node } from "./node";

function bonusAt(depth: i32): i32 {
  return min(300 * depth - 100, 2000);
}

/** Learns from the move that refuted the node, and from those that failed before it. */
export function rewardRefutation(node: Node, move: Move, depth: i32): void {
  const bonus = bonusAt(depth);
  const isQuiet = !isNoisy(node.board, move);
  if (isQuiet) {
    node.killer = move;
    addQuietHistory(node, move, bonus);
  } else addNoisyHistory(node, move, bonus);
  for (let index = 0; index < node.failureCount; index++) {
    const failed = moveAt(node.failures, index);
    if (isNoisy(node.board, failed)) addNoisyHistory(node, failed, -bonus);
    else if (isQuiet) addQuietHistory(node, failed, -bonus);
  }
}

/** No move was good enough here, which speaks for the quiet move that led here. */
function rewardLastMove(node: Node, depth: i32): void {
  if (node.lastMove && !isNoisy(node.parent.board, node.lastMove))
    addQuietHistory(node.parent, node.lastMove, bonusAt(depth) >> 1);
}

/** The score is the best that the node's moves gave, and `move` the one that beat `alpha`, if any. */
export function learnFrom(node: Node, depth: i32, score: i32, beta: i32, move: Move): void {
  if (score >= beta) rewardRefutation(node, move, depth);
  else if (!move) rewardLastMove(node, depth);
  if (node.isInCheck || isMateScore(score) || (move && isNoisy(node.board, move))) return;
  // A bound teaches only when the evaluation lies on the wrong side of it.
  const isConsistent = score < node.staticScore ? score >= beta : !move;
  if (!isConsistent) learnCorrection(node, depth, score);
}

// The engine's search: principal variation search, with the guesses of `pruning.ts`.
import { NO_MOVE } from "@plywise/movegen/assembly/layout";
import { Move } from "@plywise/movegen/assembly/move";
import { MAX_PLY, SLOWEST_MATE } from "../layout";
import { arrivesAtDraw } from "./draws";
import { winsAtLeast } from "./exchange";
import { admitNode, isStopped } from "./limits";
import {
  ALL_CAPTURES_AND_CHECKS,
  ALL_MOVES,
  pickMove,
  rewardRefutation,
  startPicking,
} from "./move-picker";
import { DRAW_SCORE, isMateScore, LAZY_MARGIN, NO_SCORE, Node } from "./node";
import {
  areQuietMovesFutile,
  isSafelyAhead,
  lateMoveReduction,
  losesTooMuch,
  mayPass,
  nullMoveReduction,
} from "./pruning";
import { quiesce } from "./quiescence";
import { boundOf, entryFor, holds, remember } from "./table";

/** The table does not know the move counter, so near the 50-move rule its scores may be wrong. */
const TRUSTED_HALFMOVES = 90;

/** Searches the move that the child has played, after `tried` others. */
export function searchMove(node: Node, depth: i32, tried: i32, alpha: i32, beta: i32): i32 {
  if (!admitNode()) return DRAW_SCORE;
  const child = node.child;
  const isOnMainLine = beta - alpha > 1;
  const isForcing = child.isInCheck && winsAtLeast(node.board, child.lastMove, 0);
  const rest = depth - 1 + <i32>isForcing;
  if (tried > 0) {
    const reduction = lateMoveReduction(node, depth, tried, isOnMainLine);
    let score = -alphaBeta(child, rest - reduction, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0) score = -alphaBeta(child, rest, -alpha - 1, -alpha);
    if (score <= alpha || !isOnMainLine) return score;
  }
  return -alphaBeta(child, rest, -beta, -alpha);
}

function searchMoves(node: Node, depth: i32, alpha: i32, beta: i32): i32 {
  const isOnMainLine = beta - alpha > 1;
  let best = NO_SCORE;
  let bestMove: Move = NO_MOVE;
  let wanted = ALL_MOVES;
  for (let tried = 0; best < beta; tried++) {
    const floor = max(alpha, best);
    const mayPrune = best > -SLOWEST_MATE && !node.isInCheck && !isOnMainLine;
    if (mayPrune && areQuietMovesFutile(node, depth, tried, floor))
      wanted = ALL_CAPTURES_AND_CHECKS;
    const move = pickMove(node, wanted);
    if (!move) break;
    const child = node.play(move);
    if (mayPrune && !child.isInCheck && losesTooMuch(node, move, depth)) continue;

    const score = searchMove(node, depth, tried, floor, beta);
    if (isStopped) return DRAW_SCORE;
    best = max(best, score);
    if (score > floor) {
      bestMove = move;
      if (isOnMainLine) node.adoptLine();
    }
  }
  if (best >= beta) rewardRefutation(node, bestMove, depth);
  remember(node, node.hash, depth, best, boundOf(best, alpha, beta), bestMove);
  return best;
}

function alphaBeta(node: Node, depth: i32, alpha: i32, beta: i32): i32 {
  if (depth <= 0 || node.ply >= MAX_PLY) return quiesce(node, 0, alpha, beta);
  node.lineLength = 0;
  if (arrivesAtDraw(node)) return DRAW_SCORE;
  // No mate from here can beat a faster one that is already known.
  if (node.matedScore >= beta) return node.matedScore;
  if (-node.child.matedScore <= alpha) return alpha;

  const isOnMainLine = beta - alpha > 1;
  const entry = entryFor(node.hash, depth);
  const isKnown = holds(entry, node.hash);
  const isTrusted = isKnown && !isOnMainLine && node.board.halfmoves < TRUSTED_HALFMOVES;
  if (isTrusted && <i32>entry.depth >= depth && entry.settles(node, beta))
    return entry.scoreAt(node);
  const tableMove = isKnown ? entry.move : NO_MOVE;

  if (node.isInCheck) node.staticScore = NO_SCORE;
  else if (isKnown) node.staticScore = node.roughScore = entry.staticScore;
  else node.staticScore = node.evaluateLazily(alpha, beta, LAZY_MARGIN + 50 * depth);
  node.child.killer = NO_MOVE;
  if (!isOnMainLine && !node.isInCheck) {
    if (isSafelyAhead(node, depth, beta)) return node.staticScore;
    if (mayPass(node, depth, beta)) {
      const rest = depth - 1 - nullMoveReduction(node, depth, beta);
      const score = -alphaBeta(node.pass(), rest, -beta, 1 - beta);
      if (score >= beta) return isMateScore(score) ? beta : score;
    }
  }

  if (startPicking(node, tableMove) === 0) return node.finalScore;
  // A node that no earlier iteration has reached is seldom important.
  return searchMoves(node, depth - <i32>(depth >= 5 && !isKnown), alpha, beta);
}

// Plays out captures, so that only quiet positions are evaluated.
import { count } from "@plywise/core/assembly/bitboard";
import { NO_MOVE } from "@plywise/movegen/assembly/layout";
import { Move, targetOf } from "@plywise/movegen/assembly/move";
import { MAX_PLY, SLOWEST_MATE } from "../layout";
import { corrected } from "./correction";
import { arrivesAtDraw } from "./draws";
import { winsAtLeast, worthOfCapture } from "./exchange";
import { admitNode, isFirstPlyOverdue, isStopped } from "./limits";
import {
  ALL_MOVES,
  isNoisy,
  pickMove,
  SOUND_CAPTURES,
  SOUND_CAPTURES_AND_CHECKS,
  startPicking,
} from "./move-picker";
import { DRAW_SCORE, NO_SCORE, Node } from "./node";
import { boundOf, entryFor, holds, remember, rememberEvaluation } from "./table";

/** Further than this from a null window, the rough score is trusted. */
const LAZY_MARGIN = 220;
/** What a capture might gain beyond its victim. */
const CAPTURE_MARGIN = 150;
/** From this depth down only recaptures count, or a board full of queens would never come to rest. */
const RECAPTURE_DEPTH = -5;

/** With so few men, any capture or king's step may turn a win into a draw. */
const FEW_MEN = 7;

function isMaterialAGuide(node: Node): bool {
  return count(node.board.occupied) > FEW_MEN;
}

/** Whether a move, which the child has played, is not worth a search. */
function isPointless(node: Node, move: Move, depth: i32, alpha: i32): bool {
  const board = node.board;
  if (depth <= RECAPTURE_DEPTH && targetOf(move) !== targetOf(node.lastMove)) return true;
  if (node.isInCheck && !isMaterialAGuide(node)) return false;
  if (!isNoisy(board, move)) {
    return node.isInCheck || !node.child.isInCheck || !winsAtLeast(board, move, 0);
  }
  if (node.isInCheck) return !winsAtLeast(board, move, 0);
  if (node.child.isInCheck || !isMaterialAGuide(node)) return false;
  return node.staticScore + worthOfCapture(board, move) + CAPTURE_MARGIN <= alpha;
}

function searchCaptures(node: Node, depth: i32, standing: i32, alpha: i32, beta: i32): i32 {
  const wanted = node.isInCheck
    ? ALL_MOVES
    : depth === 0
      ? SOUND_CAPTURES_AND_CHECKS
      : SOUND_CAPTURES;
  let best = standing;
  while (best < beta) {
    const move = pickMove(node, wanted);
    if (!move) break;
    const floor = max(alpha, best);
    const child = node.play(move);
    if (best > -SLOWEST_MATE && isPointless(node, move, depth, floor)) continue;
    const score = admitNode() ? -quiesce(child, depth - 1, -beta, -floor) : DRAW_SCORE;
    if (isStopped) return DRAW_SCORE;
    best = max(best, score);
    if (score > floor) {
      node.bestMove = move;
      if (beta - alpha > 1) node.adoptLine();
    }
  }
  return best;
}

/** `depth` counts down from 0, where quiet checks are tried too. */
export function quiesce(node: Node, depth: i32, alpha: i32, beta: i32): i32 {
  node.lineLength = 0;
  if (arrivesAtDraw(node)) return DRAW_SCORE;
  if (node.ply >= MAX_PLY || (depth < 0 && isFirstPlyOverdue())) return node.evaluate();

  const isOnMainLine = beta - alpha > 1;
  const mayGuess = !isOnMainLine && !node.isInCheck && isMaterialAGuide(node);
  const isFar = mayGuess && abs(node.roughScore - beta) > LAZY_MARGIN;
  if (isFar && node.roughScore >= beta) return node.roughScore - LAZY_MARGIN / 2;
  const entry = entryFor(node.hash);
  const isKnown = holds(entry, node.hash);
  const tableDepth = max(depth, -1);
  if (isKnown && !isOnMainLine && <i32>entry.depth >= tableDepth && entry.settles(node, beta))
    return entry.scoreAt(node);

  node.evaluation = NO_SCORE;
  if (node.isInCheck) node.staticScore = NO_SCORE;
  else if (isFar) node.staticScore = node.roughScore + LAZY_MARGIN / 2;
  else {
    node.evaluateUnless(isKnown ? entry.evaluation : NO_SCORE);
    node.staticScore = isOnMainLine ? node.evaluation : corrected(node);
  }
  // On the main line a stalemate must not pass for the evaluation, so the moves are counted first.
  if (node.staticScore >= beta && !isOnMainLine) {
    if (!isKnown) rememberEvaluation(node);
    return node.staticScore;
  }
  if (startPicking(node, isKnown ? entry.move : NO_MOVE) === 0) return node.finalScore;

  const best = searchCaptures(node, depth, node.staticScore, alpha, beta);
  if (!isStopped)
    remember(node, node.hash, tableDepth, best, boundOf(best, alpha, beta), node.bestMove);
  return best;
}

// Plays out captures, so that only quiet positions are evaluated. It leaves the table alone, which
// would cost as much as it saves here.
import { NO_MOVE } from "@plywise/movegen/assembly/layout";
import { Move, targetOf } from "@plywise/movegen/assembly/move";
import { MAX_PLY, SLOWEST_MATE } from "../layout";
import { arrivesAtDraw } from "./draws";
import { materialGain, winsAtLeast } from "./exchange";
import { admitNode, isFirstPlyOverdue, isStopped } from "./limits";
import {
  ALL_MOVES,
  isNoisy,
  pickMove,
  SOUND_CAPTURES,
  SOUND_CAPTURES_AND_CHECKS,
  startPicking,
} from "./move-picker";
import { DRAW_SCORE, LAZY_MARGIN, NO_SCORE, Node } from "./node";

/** What a capture might gain beyond its victim. */
const CAPTURE_MARGIN = 180;
/** From this depth down only recaptures count, or a board full of queens would never come to rest. */
const RECAPTURE_DEPTH = -5;

/** Whether a move, which the child has played, is not worth a search. */
function isPointless(node: Node, move: Move, depth: i32, alpha: i32): bool {
  const board = node.board;
  if (depth <= RECAPTURE_DEPTH && targetOf(move) !== targetOf(node.lastMove)) return true;
  if (!isNoisy(board, move)) {
    return node.isInCheck || !node.child.isInCheck || !winsAtLeast(board, move, 0);
  }
  if (node.isInCheck) return !winsAtLeast(board, move, 0);
  if (node.child.isInCheck) return false;
  return node.staticScore + materialGain(board, move) + CAPTURE_MARGIN <= alpha;
}

/** `depth` counts down from 0, where quiet checks are tried too. */
export function quiesce(node: Node, depth: i32, alpha: i32, beta: i32): i32 {
  node.lineLength = 0;
  if (arrivesAtDraw(node)) return DRAW_SCORE;
  if (node.ply >= MAX_PLY || (depth < 0 && isFirstPlyOverdue())) return node.evaluate();

  const isOnMainLine = beta - alpha > 1;
  node.staticScore = node.isInCheck ? NO_SCORE : node.evaluateLazily(alpha, beta, LAZY_MARGIN);
  let best = node.staticScore;
  // On the main line a stalemate must not pass for the evaluation, so the moves are counted first.
  if (best >= beta && !isOnMainLine) return best;
  if (startPicking(node, NO_MOVE) === 0) return node.finalScore;

  const wanted = node.isInCheck
    ? ALL_MOVES
    : depth === 0
      ? SOUND_CAPTURES_AND_CHECKS
      : SOUND_CAPTURES;
  while (best < beta) {
    const move = pickMove(node, wanted);
    if (!move) break;
    const floor = max(alpha, best);
    const child = node.play(move);
    if (best > -SLOWEST_MATE && isPointless(node, move, depth, floor)) continue;
    const score = admitNode() ? -quiesce(child, depth - 1, -beta, -floor) : DRAW_SCORE;
    if (isStopped) return DRAW_SCORE;
    best = max(best, score);
    if (score > floor && isOnMainLine) node.adoptLine();
  }
  return best;
}

// The engine's search: principal variation search, with the guesses of `pruning.ts`.
import { NO_MOVE } from "@plywise/movegen/assembly/layout";
import { Move } from "@plywise/movegen/assembly/move";
import { MAX_PLY, SLOWEST_MATE } from "../layout";
import { corrected } from "./correction";
import { arrivesAtDraw } from "./draws";
import { winsAtLeast } from "./exchange";
import { learnFrom } from "./learning";
import { admitNode, isStopped } from "./limits";
import { ALL_CAPTURES_AND_CHECKS, ALL_MOVES, pickMove, startPicking } from "./move-picker";
import { DRAW_SCORE, isMateScore, NO_SCORE, Node } from "./node";
import {
  areQuietMovesFutile,
  hasPieces,
  isHopeless,
  isSafelyAhead,
  lateMoveReduction,
  mayPass,
  nullMoveReduction,
} from "./pruning";
import { quiesce } from "./quiescence";
import {
  boundOf,
  Entry,
  entryFor,
  holds,
  LOWER_BOUND,
  remember,
  rememberEvaluation,
} from "./table";

/** From this depth on, it pays to ask whether the table's move is the only good one. */
const SINGULAR_DEPTH = 11;

/** Extensions stop at twice this ply, so that a forced line cannot swallow the search. */
let rootDepth = 0;

export function beginDepth(depth: i32): void {
  rootDepth = depth;
}

function searchChild(node: Node, depth: i32, alpha: i32, beta: i32, expectsRefutation: bool): i32 {
  node.child.expectsRefutation = expectsRefutation;
  return -alphaBeta(node.child, depth, -beta, -alpha);
}

/** Searches the move that the child has played, after `tried` others. */
export function searchMove(
  node: Node,
  depth: i32,
  tried: i32,
  alpha: i32,
  beta: i32,
  extension: i32 = 0,
): i32 {
  if (!admitNode()) return DRAW_SCORE;
  const child = node.child;
  const isOnMainLine = beta - alpha > 1;
  if (extension === 0 && child.isInCheck && winsAtLeast(node.board, child.lastMove, 0))
    extension = 1;
  const rest = depth - 1 + extension;
  if (tried > 0) {
    const reduction = lateMoveReduction(node, depth, tried, isOnMainLine);
    const expects = !node.expectsRefutation;
    let score = searchChild(node, rest - reduction, alpha, alpha + 1, expects || reduction > 0);
    if (score > alpha && reduction > 0) score = searchChild(node, rest, alpha, alpha + 1, expects);
    if (score <= alpha || !isOnMainLine) return score;
  }
  return searchChild(node, rest, alpha, beta, !isOnMainLine && !node.expectsRefutation);
}

/** Leaves the move that beat `alpha` in the node. `extension` is for the table's move. */
function searchMoves(node: Node, depth: i32, alpha: i32, beta: i32, extension: i32): i32 {
  const isOnMainLine = beta - alpha > 1;
  const isPrunable = !node.isInCheck && !isOnMainLine && hasPieces(node);
  let best = NO_SCORE;
  let wanted = ALL_MOVES;
  for (let tried = 0; best < beta; tried++) {
    const floor = max(alpha, best);
    const mayPrune = best > -SLOWEST_MATE && isPrunable;
    if (mayPrune && areQuietMovesFutile(node, depth, tried, floor))
      wanted = ALL_CAPTURES_AND_CHECKS;
    const move = pickMove(node, wanted);
    if (!move) break;
    const child = node.play(move);
    if (mayPrune && !child.isInCheck && isHopeless(node, move, depth, tried, floor)) continue;

    const extra = move === node.tableMove ? extension : 0;
    const score = searchMove(node, depth, tried, floor, beta, extra);
    if (isStopped) return DRAW_SCORE;
    best = max(best, score);
    if (score < beta) node.addFailure(move);
    else node.refutations++;
    if (score > floor) {
      node.bestMove = move;
      if (isOnMainLine) node.adoptLine();
    }
  }
  return best;
}

/** Whether the entry promises enough of its move to compare the others with it. */
function maybeSingular(node: Node, entry: Entry, depth: i32): bool {
  if (depth < SINGULAR_DEPTH || node.ply >= 2 * rootDepth || !entry.move) return false;
  const isDeep = <i32>entry.depth >= depth - 3;
  return isDeep && (entry.bound & LOWER_BOUND) !== 0 && !isMateScore(entry.storedScore);
}

/** A shallow search for any move but the table's that reaches `bar`. */
function searchOthers(node: Node, tableMove: Move, depth: i32, bar: i32): i32 {
  startPicking(node, tableMove, true);
  return searchMoves(node, (depth - 1) >> 1, bar - 1, bar, 0);
}

/** A score of `beta` or more if the node needs no move to reach it, and otherwise `NO_SCORE`. */
function scoreWithoutMoving(node: Node, depth: i32, guess: i32, beta: i32): i32 {
  if (isSafelyAhead(node, depth, guess, beta)) return (guess + beta) >> 1;
  if (!mayPass(node, depth, guess, beta)) return NO_SCORE;
  node.pass();
  const rest = depth - 1 - nullMoveReduction(depth, guess, beta);
  const score = searchChild(node, rest, beta - 1, beta, !node.expectsRefutation);
  if (score < beta) return NO_SCORE;
  return isMateScore(score) ? beta : score;
}

function alphaBeta(node: Node, depth: i32, alpha: i32, beta: i32): i32 {
  if (depth <= 0 || node.ply >= MAX_PLY) return quiesce(node, 0, alpha, beta);
  node.lineLength = 0;
  if (arrivesAtDraw(node)) return DRAW_SCORE;
  // No mate from here can beat a faster one that is already known.
  if (node.matedScore >= beta) return node.matedScore;
  if (-node.child.matedScore <= alpha) return alpha;

  const isOnMainLine = beta - alpha > 1;
  const entry = entryFor(node.hash);
  const isKnown = holds(entry, node.hash);
  if (isKnown && !isOnMainLine && <i32>entry.depth >= depth && entry.settles(node, beta))
    return entry.scoreAt(node);
  // Deeper nodes may write over the entry.
  const tableMove = isKnown ? entry.move : NO_MOVE;
  const tableScore = entry.scoreAt(node);
  const asksSingular = isKnown && maybeSingular(node, entry, depth);

  node.child.killer = NO_MOVE;
  node.child.child.refutations = 0;
  node.evaluation = node.staticScore = NO_SCORE;
  if (!node.isInCheck) {
    node.evaluateUnless(isKnown ? entry.evaluation : NO_SCORE);
    const score = corrected(node);
    node.staticScore = score;
    const guess = isKnown && entry.settles(node, score) ? tableScore : score;
    const enough = isOnMainLine ? NO_SCORE : scoreWithoutMoving(node, depth, guess, beta);
    if (enough >= beta) {
      if (!isKnown) rememberEvaluation(node);
      return enough;
    }
  }

  let extension = 0;
  if (asksSingular) {
    const bar = tableScore - (3 * depth) / 2;
    const others = searchOthers(node, tableMove, depth, bar);
    if (others < bar) extension = 1;
    // Two moves refute the node, and one of them will hold.
    else if (bar >= beta && !isOnMainLine) return bar;
    else if (tableScore >= beta || node.expectsRefutation) extension = -1;
  }
  // A node where no earlier search has found a move is seldom important.
  if (depth >= 4 && !tableMove) depth--;

  if (startPicking(node, tableMove) === 0) return node.finalScore;
  const best = searchMoves(node, depth, alpha, beta, extension);
  if (isStopped) return DRAW_SCORE;
  learnFrom(node, depth, best, beta, node.bestMove);
  remember(node, node.hash, depth, best, boundOf(best, alpha, beta), node.bestMove);
  return best;
}

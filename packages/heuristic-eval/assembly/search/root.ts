// Iterative deepening over the root's moves, with a line for each candidate.
import { MAX_MOVES } from "@plywise/movegen/assembly/layout";
import { Move } from "@plywise/movegen/assembly/move";
import { moveAt } from "@plywise/movegen/assembly/move-sets";
import { LINE_LENGTH, LINE_MOVES, LINE_SCORE, LINE_WORDS } from "../layout";
import { beginDepth, searchMove } from "./alpha-beta";
import { searchMoveFully } from "./full-width";
import { depthFinished } from "./host";
import { enforceLimits, isStopped } from "./limits";
import { INFINITE_SCORE, NO_SCORE, rootNode } from "./node";

/** The moves to search. The candidates come to stand first. */
export const ROOT_MOVES = memory.data(MAX_MOVES * 4, 16);
/** Only exact scores are written here, so the first line is usable even after a stop. */
export const LINES = memory.data(MAX_MOVES * LINE_WORDS * 4, 16);

/** From this depth on, a score is expected near the last one. */
const ASPIRATION_DEPTH = 5;
const ASPIRATION_MARGIN = 24;

let rootMoves = 0;
let isFullWidth = false;

function lineOf(candidate: i32): usize {
  return LINES + candidate * LINE_WORDS * 4;
}

function keepLine(candidate: i32, score: i32): void {
  const root = rootNode();
  root.adoptLine();
  store<i32>(lineOf(candidate), score, LINE_SCORE * 4);
  store<i32>(lineOf(candidate), root.lineLength, LINE_LENGTH * 4);
  memory.copy(lineOf(candidate) + LINE_MOVES * 4, root.line, root.lineLength << 2);
}

function moveForward(from: i32, to: i32): void {
  const move = moveAt(ROOT_MOVES, from);
  memory.copy(ROOT_MOVES + ((to + 1) << 2), ROOT_MOVES + (to << 2), (from - to) << 2);
  store<Move>(ROOT_MOVES + (to << 2), move);
}

/** Finds the best of the moves that are not earlier candidates. */
function searchRoot(candidate: i32, depth: i32, alpha: i32, beta: i32): i32 {
  const root = rootNode();
  let best = NO_SCORE;
  for (let index = candidate; index < rootMoves && best < beta; index++) {
    const floor = max(alpha, best);
    const tried = index - candidate;
    root.play(moveAt(ROOT_MOVES, index));
    const score = isFullWidth
      ? searchMoveFully(root, depth, tried, floor, beta)
      : searchMove(root, depth, tried, floor, beta);
    if (isStopped) break;
    best = max(best, score);
    if (score > floor) moveForward(index, candidate);
    if (score > floor && score < beta) keepLine(candidate, score);
  }
  return best;
}

function findCandidate(candidate: i32, depth: i32): void {
  const expected = load<i32>(lineOf(candidate), LINE_SCORE * 4);
  // Without quiescence, scores swing from one depth to the next.
  let margin = depth < ASPIRATION_DEPTH || isFullWidth ? 2 * INFINITE_SCORE : ASPIRATION_MARGIN;
  let alpha = max(expected - margin, -INFINITE_SCORE);
  let beta = min(expected + margin, INFINITE_SCORE);
  while (!isStopped) {
    const score = searchRoot(candidate, depth, alpha, beta);
    margin *= 2;
    if (score <= alpha) alpha = max(score - margin, -INFINITE_SCORE);
    else if (score >= beta) beta = min(score + margin, INFINITE_SCORE);
    else return;
  }
}

export function deepen(moves: i32, candidates: i32, lastDepth: i32, fullWidth: bool): void {
  const root = rootNode();
  const score = root.evaluate();
  root.staticScore = root.isInCheck ? NO_SCORE : score;
  rootMoves = moves;
  isFullWidth = fullWidth;
  for (let depth = 1; depth <= lastDepth; depth++) {
    beginDepth(depth);
    for (let candidate = 0; candidate < candidates; candidate++) findCandidate(candidate, depth);
    if (isStopped || !depthFinished(depth)) return;
    enforceLimits();
  }
}

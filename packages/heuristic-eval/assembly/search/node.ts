// The line that is being searched: one `Node` for each ply, in static memory.
import { BOARD_BYTES, Board } from "@plywise/core/assembly/board";
import { hashOf } from "@plywise/core/assembly/hash";
import { WHITE } from "@plywise/core/assembly/layout";
import { MAX_MOVES, NO_MOVE } from "@plywise/movegen/assembly/layout";
import { Move } from "@plywise/movegen/assembly/move";
import { MOVE_SETS_BYTES, MoveSet, moveSetsAt } from "@plywise/movegen/assembly/move-sets";
import { play, playNull } from "@plywise/movegen/assembly/play";
import { isCheck } from "@plywise/movegen/assembly/threats";
import { evaluate } from "../evaluation/evaluate";
import { Scoring } from "../evaluation/ledger";
import { MATE_SCORE, MAX_PLY, SLOWEST_MATE } from "../layout";
import { worthOfCapture } from "./exchange";

export const INFINITE_SCORE = MATE_SCORE + 1;
export const NO_SCORE = -INFINITE_SCORE;
export const DRAW_SCORE = 0;
/** Moves that fail after so many are not held against them. */
const MOST_FAILURES = 32;

// A node's fields are followed by its board, its move sets, its lists of moves and its best line.
const BOARD_OFFSET = 96;
const SETS_OFFSET = BOARD_OFFSET + BOARD_BYTES;
const LIST_OFFSET = SETS_OFFSET + MOVE_SETS_BYTES;
const FAILURES_OFFSET = LIST_OFFSET + MAX_MOVES * 4;
const LINE_OFFSET = FAILURES_OFFSET + MOST_FAILURES * 4;
const NODE_BYTES = LINE_OFFSET + MAX_PLY * 4;

/** Blank nodes stand at both ends, so that looking two plies either way needs no test. */
const NODES = memory.data((2 + MAX_PLY + 2) * NODE_BYTES, 64);

@unmanaged
export class Node {
  hash: u64;
  ply: i32;
  /** The move that led here: `NO_MOVE` at the root and after a null move. */
  lastMove: Move;
  isInCheck: bool;
  /** Whether one move is likely to be enough here. */
  expectsRefutation: bool;
  /** For the side to move. `NO_SCORE` in check, and where the rough score was enough. */
  evaluation: i32;
  /** What pruning takes the position to be worth. `NO_SCORE` in check. */
  staticScore: i32;
  /** The last evaluation on the way here, with the material that has changed hands since. */
  roughScore: i32;
  /** A quiet move that refuted another position at this ply. */
  killer: Move;
  /** How many of this ply's positions have been refuted since the node two plies back began. */
  refutations: i32;
  lineLength: i32;
  /** The last move that beat `alpha`. */
  bestMove: Move;
  failureCount: i32;

  // The state of `move-picker.ts`.
  legalMoves: i32;
  stage: i32;
  tableMove: Move;
  cursor: i32;
  listed: i32;
  losingCaptures: i32;
  hasListedAll: bool;

  get board(): Board {
    return changetype<Board>(changetype<usize>(this) + BOARD_OFFSET);
  }

  get sets(): MoveSet {
    return moveSetsAt(changetype<usize>(this) + SETS_OFFSET);
  }

  get list(): usize {
    return changetype<usize>(this) + LIST_OFFSET;
  }

  /** The moves that were searched and did not refute the node. */
  get failures(): usize {
    return changetype<usize>(this) + FAILURES_OFFSET;
  }

  get line(): usize {
    return changetype<usize>(this) + LINE_OFFSET;
  }

  get parent(): Node {
    return changetype<Node>(changetype<usize>(this) - NODE_BYTES);
  }

  get child(): Node {
    return changetype<Node>(changetype<usize>(this) + NODE_BYTES);
  }

  get matedScore(): i32 {
    return this.ply - MATE_SCORE;
  }

  /** The score when there is no legal move. */
  get finalScore(): i32 {
    return this.isInCheck ? this.matedScore : DRAW_SCORE;
  }

  /** For the side to move. */
  evaluate(): i32 {
    const score = shortOfMate(evaluate<Scoring>(this.board));
    this.roughScore = this.board.turn === WHITE ? score : -score;
    return this.roughScore;
  }

  /** Sets `evaluation`, to the one that is known if that is not `NO_SCORE`. */
  evaluateUnless(known: i32): void {
    this.evaluation = this.roughScore = known === NO_SCORE ? this.evaluate() : known;
  }

  addFailure(move: Move): void {
    if (this.failureCount < MOST_FAILURES)
      store<Move>(this.failures + (this.failureCount++ << 2), move);
  }

  play(move: Move): Node {
    const child = this.child;
    play(this.board, move, child.board);
    child.lastMove = move;
    child.roughScore = shortOfMate(-this.roughScore - worthOfCapture(this.board, move));
    child.isInCheck = isCheck(child.board);
    return child;
  }

  pass(): Node {
    const child = this.child;
    playNull(this.board, child.board);
    // What stood before a null move is not repeated after it.
    child.board.halfmoves = 0;
    child.lastMove = NO_MOVE;
    child.roughScore = -this.roughScore;
    child.isInCheck = false;
    return child;
  }

  /** Makes the move just searched, with the child's line after it, this node's best line. */
  adoptLine(): void {
    const child = this.child;
    store<Move>(this.line, child.lastMove);
    memory.copy(this.line + 4, child.line, child.lineLength << 2);
    this.lineLength = child.lineLength + 1;
  }
}

export function shortOfMate(score: i32): i32 {
  return max(1 - SLOWEST_MATE, min(score, SLOWEST_MATE - 1));
}

export function rootNode(): Node {
  return changetype<Node>(NODES + 2 * NODE_BYTES);
}

/** Readies the nodes for a search from the board that the root holds. */
export function resetNodes(): void {
  const root = rootNode();
  for (let node = root.parent.parent, ply = -2; ply <= MAX_PLY; node = node.child, ply++) {
    node.ply = ply;
    node.killer = NO_MOVE;
    node.refutations = 0;
    node.staticScore = NO_SCORE;
  }
  root.hash = hashOf(root.board);
  root.isInCheck = isCheck(root.board);
}

export function isMateScore(score: i32): bool {
  return abs(score) >= SLOWEST_MATE;
}

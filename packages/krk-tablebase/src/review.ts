import { type Color, countSquares, isPlywiseError } from "@plywise/core";
import { type GameInput, isNullMove, type MoveInput, type Position } from "@plywise/movegen";
import { movesOf, startOf } from "@plywise/movegen/internal/games";
import { type Ending, materialOf, nameOf } from "./material";
import { rankIn } from "./ranking";
import type { TableSource } from "./source";
import type { Verdict } from "./verdict";

/**
 * How a move compares with perfect play. `slower` still wins, but later; `hastened` was lost
 * already, and is mated sooner. The last three change the result. Where only Syzygy answers no distance
 * to mate is known, and every move that keeps the result is `best`.
 */
export type Judgement = "best" | "slower" | "hastened" | "winToDraw" | "winToLoss" | "drawToLoss";

/** A move of a game, held against the tables. */
export interface ReviewedMove<Plies extends number | null = number> {
  /** The move's index in the game's `moves`, from 0. */
  readonly ply: number;
  /** As a score sheet numbers it. */
  readonly moveNumber: number;
  readonly color: Color;
  readonly san: string;
  /** The position before the move. */
  readonly fen: string;
  readonly ending: Ending;
  /** What the player had, and what the move leaves. Both count plies from before the move. */
  readonly before: Verdict<Plies>;
  readonly after: Verdict<Plies>;
  readonly judgement: Judgement;
  /** Every best move, in SAN. */
  readonly best: readonly string[];
}

/** The part of a game that the tables cover. */
export interface EndgameReview<Plies extends number | null = number> {
  readonly moves: readonly ReviewedMove<Plies>[];
  /** The last position, for its side to move: a resignation or a draw may have thrown it away. */
  readonly end: Verdict<Plies> & { readonly color: Color; readonly fen: string };
}

function judge(
  before: Verdict<number | null>,
  after: Verdict<number | null>,
  bestPlies: number | null | undefined,
): Judgement {
  if (before.result === after.result) {
    if (after.plies === bestPlies) return "best";
    return before.result === "win" ? "slower" : "hastened";
  }
  if (before.result === "draw") return "drawToLoss";
  return after.result === "draw" ? "winToDraw" : "winToLoss";
}

function reviewMove<Plies extends number | null>(
  source: TableSource<Plies>,
  position: Position,
  input: MoveInput,
  ply: number,
): ReviewedMove<Plies> {
  const move = position.findMove(input);
  const [before, after] = [source.probe(position), source.probeMove(position, move)];
  const ranked = rankIn(source, position, false);
  return {
    ply,
    moveNumber: position.fullmoves,
    color: position.turn,
    san: position.formatSan(move),
    fen: position.toFen(),
    ending: nameOf(materialOf(position)),
    before,
    after,
    // Not `before.plies`: the rule may bar the shortest mate.
    judgement: judge(before, after, ranked[0]?.plies),
    best: ranked.flatMap(({ isBest, san }) => (isBest ? san : [])),
  };
}

export function reviewIn<Plies extends number | null>(
  sourceFor: (position: Position) => TableSource<Plies> | undefined,
  game: GameInput,
): EndgameReview<Plies> | undefined {
  const moves: ReviewedMove<Plies>[] = [];
  let position = startOf(game);
  for (const [ply, move] of movesOf(game).entries()) {
    const next = position.play(move);
    // Bare kings have no move to judge.
    const source =
      !isNullMove(move) && countSquares(position.bitboard()) > 2 && sourceFor(position);
    try {
      if (source) moves.push(reviewMove(source, position, move, ply));
    } catch (error) {
      // Such as the table of a promotion, in a folder that has only some of Syzygy's.
      if (!isPlywiseError(error, "missing-table")) throw error;
    }
    position = next;
  }
  const verdict = sourceFor(position)?.probe(position);
  return verdict && { moves, end: { ...verdict, color: position.turn, fen: position.toFen() } };
}

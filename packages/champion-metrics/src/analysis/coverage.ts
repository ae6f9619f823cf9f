// What a method needs to have been searched, and what of it a game still lacks.
import { lossOf } from "../score";
import type { AnalysedGame, MoveAnalysis } from "./analysis";
import { NULL_MOVE, numberingOf } from "./game-facts";

/** What to search. */
export interface Coverage {
  readonly firstMove: number;
  /** `null` for the end of the game. */
  readonly lastMove: number | null;
  /** Whether the two best lines of every depth are needed. */
  readonly secondLines: boolean;
  /** The loss in centipawns from which a move is verified, or `null` for none. */
  readonly verifyFrom: number | null;
  /** Scores are clamped to this before a loss is compared with `verifyFrom`. */
  readonly scoreLimit: number;
}

/** How many moves lack each kind of search. */
export interface MissingSearches {
  unsearched: number;
  withoutSecondLines: number;
  unverified: number;
}

export function lacksSecondLines(move: MoveAnalysis, coverage: Coverage): boolean {
  return coverage.secondLines && move.depths === undefined;
}

export function lacksVerification(
  move: MoveAnalysis,
  { verifyFrom, scoreLimit }: Coverage,
): boolean {
  return (
    verifyFrom !== null && move.verified === undefined && lossOf(move, scoreLimit) >= verifyFrom
  );
}

/** The plies of a game that the coverage takes in. */
export function coveredPlies(game: AnalysedGame, { firstMove, lastMove }: Coverage): number[] {
  const { numberAt } = numberingOf(game);
  const plies: number[] = [];
  for (
    let ply = 0;
    ply < game.sans.length && numberAt(ply) <= (lastMove ?? Number.POSITIVE_INFINITY);
    ply++
  ) {
    if (numberAt(ply) >= firstMove && game.sans[ply] !== NULL_MOVE) plies.push(ply);
  }
  return plies;
}

export function countMissing(games: readonly AnalysedGame[], coverage: Coverage): MissingSearches {
  const missing = { unsearched: 0, withoutSecondLines: 0, unverified: 0 };
  for (const game of games) {
    const plies = new Set(coveredPlies(game, coverage));
    for (const move of game.moves) {
      if (!plies.delete(move.ply)) continue;
      if (lacksSecondLines(move, coverage)) missing.withoutSecondLines++;
      if (lacksVerification(move, coverage)) missing.unverified++;
    }
    missing.unsearched += plies.size;
  }
  return missing;
}

/** What is missing in words, or `undefined` when nothing is. */
export function describeMissing(missing: MissingSearches): string | undefined {
  const parts = [
    [missing.unsearched, "not searched"],
    [missing.withoutSecondLines, "without a second-best line"],
    [missing.unverified, "not verified"],
  ] as const;
  const words = parts
    .filter(([count]) => count > 0)
    .map(
      ([count, what]) =>
        `${count.toLocaleString("en-US")} ${count === 1 ? "move" : "moves"} ${what}`,
    );
  return words.join(", ") || undefined;
}

import { describeScore, formatScore, type Score } from "@plywise/core";
import type { GameOver } from "@plywise/heuristic-eval";
import { SIDE_NAMES } from "../text/wording";

const CAUSES: Record<GameOver["reason"], string> = {
  checkmate: "checkmate",
  stalemate: "stalemate",
  insufficientMaterial: "insufficient material",
  seventyFiveMoves: "the 75-move rule",
  fivefoldRepetition: "fivefold repetition",
  fiftyMoves: "the 50-move rule",
  threefoldRepetition: "threefold repetition",
};

export const THE_ARTICLE = 'the article "Think Like a Chess Engine"';

const SOURCES = new Map([
  ["article", `are those of ${THE_ARTICLE}`],
  ["material", "count the men and nothing else"],
  ["fitted", "are the engine's own, fitted to a million positions"],
]);

export function describeOutcome({ reason, winner }: GameOver): string {
  return `The game is over: ${winner ? `${SIDE_NAMES[winner]} has won` : "a draw"} by ${CAUSES[reason]}`;
}

export function inPawns(centipawns: number): string {
  return formatScore({ centipawns });
}

/** What a page's reader needs to know of the weights with these names. */
export function explainWeights(...names: string[]): string {
  const sources = [...new Set(names)].map(
    (name) => `the ${name} weights ${SOURCES.get(name) ?? "are your own"}`,
  );
  return `The weights say what each term, such as an isolated pawn, is worth: ${sources.join(", and ")}.`;
}

/** Who stands better by a score for White, such as "White stands better by 1.04 pawns". */
export function describeLead(score: Score): string {
  if (score.mate != null) return describeScore(score, "white");
  const { centipawns } = score;
  if (centipawns === 0) return "the position is level";
  const side = SIDE_NAMES[centipawns > 0 ? "white" : "black"];
  return `${side} stands better by ${(Math.abs(centipawns) / 100).toFixed(2)} pawns`;
}

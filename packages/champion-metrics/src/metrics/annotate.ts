import type { Color } from "@plywise/core";
import { formatGame, type MoveToWrite, type PgnEvaluation } from "@plywise/pgn";
import { type Analysis, describeSettings } from "../analysis/analysis";
import { startOf } from "../analysis/game-facts";
import { groupBy } from "../group-by";
import { movesToMate } from "../score";
import type { JudgedMove, Verdict } from "./judge";
import { type MetricOptions, prepareStudy } from "./study";

/** `??`, `?` and `?!`. */
const NAGS: Record<Verdict, number> = { blunder: 4, mistake: 2, inaccuracy: 6 };
const WORDS: Record<Verdict, string> = {
  blunder: "Blunder",
  mistake: "Mistake",
  inaccuracy: "Inaccuracy",
};

/** A move's score as `%eval` has it: for White, and of the position after the move. */
function evaluationAfter(score: number, color: Color): PgnEvaluation {
  const sign = color === "white" ? 1 : -1;
  const mate = movesToMate(score);
  return mate === undefined
    ? { centipawns: sign * score }
    : { mate: sign * (mate > 0 ? mate - 1 : mate) };
}

function annotated(
  san: string,
  { analysis, color, verdict, error }: JudgedMove,
  isChosen: boolean,
): MoveToWrite {
  const { best, bestScore, playedScore } = analysis;
  const move = { san, evaluation: evaluationAfter(playedScore, color) };
  if (!verdict || !isChosen) return move;
  const hasBetter = best !== undefined && best !== san;
  return {
    ...move,
    nags: [NAGS[verdict]],
    comments: [`${WORDS[verdict]}: loses ${(error / 100).toFixed(2)}.`],
    variations: hasBetter
      ? [{ moves: [{ san: best, evaluation: evaluationAfter(bestScore, color) }] }]
      : [],
  };
}

/**
 * Each chosen game as PGN, with a score on the moves that the method counts, and the chosen players'
 * bad moves marked and given their better move. The source's own comments are not kept.
 */
export function annotateGames(analysis: Analysis, options: MetricOptions = {}): string[] {
  const { sides, method } = prepareStudy(analysis, options);
  const Annotator = `Plywise, ${method.name}, from ${describeSettings(analysis.settings)}`;
  return [...groupBy(sides, ({ game }) => game)].map(([game, chosen]) => {
    const moves: (MoveToWrite | string)[] = [...game.sans];
    for (const move of chosen[0]?.moves ?? []) {
      const { ply } = move.analysis;
      moves[ply] = annotated(
        game.sans[ply] as string,
        move,
        chosen.some(({ color }) => color === move.color),
      );
    }
    return formatGame({ tags: { ...game.tags, Annotator }, start: startOf(game), moves });
  });
}

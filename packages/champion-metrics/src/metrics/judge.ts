// A method's verdict on each move.
import type { Color } from "@plywise/core";
import type { AnalysedGame, DepthLines, MoveAnalysis } from "../analysis/analysis";
import { numberingOf } from "../analysis/game-facts";
import { clamp, lossOf } from "../score";
import { type ChanceChange, winPercent } from "./accuracy";
import type { Method } from "./method";

/** How bad a move is. */
export type Verdict = "blunder" | "mistake" | "inaccuracy";

export interface JudgedMove {
  readonly analysis: MoveAnalysis;
  readonly color: Color;
  /** Centipawns. */
  readonly error: number;
  readonly verdict: Verdict | undefined;
  readonly complexity: number | undefined;
}

/** Whether a ply is a blunder, where the user has said so. */
export type Rulings = ReadonlyMap<number, boolean>;

/** Guid and Bratko's searches start at this depth. */
const FIRST_COMPARED_DEPTH = 2;

export function chanceChangeOf(
  { analysis, color }: Pick<JudgedMove, "analysis" | "color">,
  { scoreLimit }: Method,
): ChanceChange {
  const chanceAt = (score: number): number => winPercent(clamp(score, scoreLimit));
  return { color, before: chanceAt(analysis.bestScore), after: chanceAt(analysis.playedScore) };
}

/** How far the best move's score jumped when it was found, weighted by how late that was. */
function truechessComplexity(
  { bestScore, iteration, earlierScore }: MoveAnalysis,
  limit: number,
): number | undefined {
  if (iteration === undefined) return undefined;
  return (
    (Math.abs(clamp(bestScore, limit) - clamp(earlierScore ?? bestScore, limit)) * iteration) / 10
  );
}

/** The best move's lead over the second, summed over the depths at which the best move changed. */
function guidBratkoComplexity(depths: readonly DepthLines[], limit: number): number {
  let sum = 0;
  for (const [index, [, best, score, secondScore]] of depths.entries()) {
    const [earlierDepth = 0, earlierBest] = depths[index - 1] ?? [];
    if (earlierDepth < FIRST_COMPARED_DEPTH || earlierBest === best) continue;
    sum += Math.abs(clamp(score, limit) - clamp(secondScore ?? score, limit));
  }
  return sum;
}

function complexityOf(move: MoveAnalysis, { complexity, scoreLimit }: Method): number | undefined {
  if (complexity === "truechess") return truechessComplexity(move, scoreLimit);
  return complexity && move.depths ? guidBratkoComplexity(move.depths, scoreLimit) : undefined;
}

function isExcused({ bestScore, playedScore, verified }: MoveAnalysis, method: Method): boolean {
  const { verifiedLoss, lostBelow, stillWinningFrom, scoreLimit } = method;
  return (
    (verifiedLoss !== null &&
      verified !== undefined &&
      lossOf(verified, scoreLimit) < verifiedLoss) ||
    (lostBelow !== null && bestScore < lostBelow) ||
    (stillWinningFrom !== null && playedScore >= stillWinningFrom)
  );
}

function verdictOn(
  move: MoveAnalysis,
  color: Color,
  method: Method,
  ruling: boolean | undefined,
): Verdict | undefined {
  let loss = lossOf(move, method.scoreLimit);
  if (method.lossUnit === "winPercent") {
    const { before, after } = chanceChangeOf({ analysis: move, color }, method);
    loss = before - after;
  }
  if (ruling ?? (loss >= method.blunderLoss && !isExcused(move, method))) return "blunder";
  if (method.mistakeLoss !== null && loss >= method.mistakeLoss) return "mistake";
  return method.inaccuracyLoss !== null && loss >= method.inaccuracyLoss ? "inaccuracy" : undefined;
}

function isDecided({ bestScore, playedScore }: MoveAnalysis, { decidedBeyond }: Method): boolean {
  return (
    decidedBeyond !== null && Math.min(Math.abs(bestScore), Math.abs(playedScore)) > decidedBeyond
  );
}

/** The moves of a game that a method counts, in order. */
export function judgeGame(game: AnalysedGame, method: Method, rulings?: Rulings): JudgedMove[] {
  const { colorAt, numberAt } = numberingOf(game);
  const judged: JudgedMove[] = [];
  for (const analysis of game.moves) {
    const number = numberAt(analysis.ply);
    if (
      number < method.firstMove ||
      number > (method.lastMove ?? number) ||
      isDecided(analysis, method)
    )
      continue;
    const color = colorAt(analysis.ply);
    judged.push({
      analysis,
      color,
      error: lossOf(analysis, method.scoreLimit),
      verdict: verdictOn(analysis, color, method, rulings?.get(analysis.ply)),
      complexity: complexityOf(analysis, method),
    });
  }
  return judged;
}

// What a method needs to have been searched, and what of it a game still lacks.
import { COLORS, type Color } from "@plywise/core";
import { count } from "@plywise/core/internal/stored";
import { counted } from "@plywise/core/internal/text";
import * as v from "valibot";
import { type Excuses, isExcused, verdictOn } from "../metrics/judge";
import { METHODS, type Method } from "../metrics/method";
import { countingNumber } from "../validation";
import { type AnalysedGame, lossOf, type MoveAnalysis } from "./analysis";
import { type MoveRange, numberingOf, pliesIn } from "./game-facts";

/** A move that a review needs searched. */
export interface AskedMove {
  readonly ply: number;
  /** Whether the game's own evaluations blame it. */
  readonly isBlamed?: boolean | undefined;
  /** The move that the game's own analysis prefers. */
  readonly better?: string | undefined;
}

/** What to search. */
export interface Coverage extends MoveRange, Pick<Method, "scoreLimit">, Excuses {
  /** Whose moves. By default both sides'. */
  readonly colors?: readonly Color[] | undefined;
  /** Whether the two best lines of every depth are needed. */
  readonly secondLines: boolean;
  /** The loss in centipawns from which a move is verified, or `null` for none. */
  readonly verifyFrom: number | null;
  /** A review searches only these moves of a game, and checks those that look bad. */
  readonly asked?: readonly AskedMove[] | undefined;
}

export const coverageSchema: v.GenericSchema<Coverage> = v.object({
  firstMove: countingNumber,
  lastMove: v.nullable(countingNumber),
  scoreLimit: v.number(),
  lostBelow: v.nullable(v.number()),
  stillWinningFrom: v.nullable(v.number()),
  colors: v.optional(v.array(v.picklist(COLORS))),
  secondLines: v.boolean(),
  verifyFrom: v.nullable(v.number()),
  asked: v.optional(
    v.array(
      v.object({ ply: count, isBlamed: v.optional(v.boolean()), better: v.optional(v.string()) }),
    ),
  ),
});

/**
 * What a method needs: only a move that could be a blunder is verified. To verify all from some
 * loss on lets a user change the thresholds later without a search.
 */
export function coverageOf(method: Method, verifiedAnyway?: number): Coverage {
  const { firstMove, lastMove, scoreLimit, complexity, verifiedLoss, blunderLoss } = method;
  const { lostBelow = null, stillWinningFrom = null } = verifiedAnyway ? {} : method;
  return {
    ...{ firstMove, lastMove, scoreLimit, lostBelow, stillWinningFrom },
    secondLines: complexity === "guid-bratko",
    verifyFrom: verifiedLoss === null ? null : Math.min(blunderLoss, verifiedAnyway ?? Infinity),
  };
}

export function pliesToSearch(game: AnalysedGame, coverage: Coverage): number[] {
  const { asked, colors = COLORS } = coverage;
  if (asked || colors.length === 0) return asked?.map(({ ply }) => ply) ?? [];
  const { colorAt } = numberingOf(game);
  return pliesIn(game, coverage).filter((ply) => colors.includes(colorAt(ply)));
}

export function lacksSecondLines(move: MoveAnalysis, coverage: Coverage): boolean {
  return coverage.secondLines && move.depths === undefined;
}

export function lacksVerification(move: MoveAnalysis, coverage: Coverage): boolean {
  const isLarge = lossOf(move, coverage.scoreLimit) >= (coverage.verifyFrom ?? Infinity);
  return !move.verified && isLarge && !isExcused(move, coverage);
}

/** What a review asks of a move, if that needs a check which it lacks. */
export function lackingCheck(move: MoveAnalysis, coverage: Coverage): AskedMove | undefined {
  const asked = move.check ? undefined : coverage.asked?.find(({ ply }) => ply === move.ply);
  return asked && (asked.isBlamed || verdictOn(move, METHODS.lichess)) ? asked : undefined;
}

const LACKS = {
  unsearched: "not searched",
  withoutSecondLines: "without a second-best line",
  unverified: "not verified",
};

/** How many moves lack each kind of search. */
export type Lack = Record<keyof typeof LACKS, number>;

export function noLack(): Lack {
  return { unsearched: 0, withoutSecondLines: 0, unverified: 0 };
}

/** Adds what a game lacks to a count, and returns the number of its positions that need a search. */
export function countLack(game: AnalysedGame, coverage: Coverage, lack: Lack): number {
  const plies = new Set(pliesToSearch(game, coverage));
  let unfinished = 0;
  for (const move of game.moves) {
    if (!plies.delete(move.ply)) continue;
    const needsLines = lacksSecondLines(move, coverage);
    const needsVerifier = lacksVerification(move, coverage) || lackingCheck(move, coverage);
    if (needsLines) lack.withoutSecondLines++;
    if (needsVerifier) lack.unverified++;
    if (needsLines || needsVerifier) unfinished++;
  }
  lack.unsearched += plies.size;
  return plies.size + unfinished;
}

/** It is empty if nothing lacks. */
export function describeLack(lack: Lack): string {
  const words = Object.entries(LACKS).flatMap(([kind, what]) => {
    const count = lack[kind as keyof Lack];
    return count > 0 ? `${counted(count, "move")} ${what}` : [];
  });
  return words.join(", ");
}

import * as v from "valibot";
import { MATE_SCORE } from "../score";
import { byName, countingNumber, wholeNumber } from "../validation";
import type { AnalysedGame, AnalysisSettings, EngineSettings, MoveAnalysis } from "./analysis";
import type { Coverage } from "./coverage";

export const engineSettingsSchema: v.GenericSchema<EngineSettings> = v.object({
  name: v.string(),
  depth: countingNumber,
  options: byName(v.union([v.string(), v.number(), v.boolean()])),
});

export const settingsSchema: v.GenericSchema<AnalysisSettings> = v.variant("source", [
  v.object({ source: v.literal("comments") }),
  v.object({
    source: v.literal("engine"),
    engine: engineSettingsSchema,
    verifier: engineSettingsSchema,
  }),
]);

export const coverageSchema: v.GenericSchema<Coverage> = v.object({
  firstMove: countingNumber,
  lastMove: v.nullable(countingNumber),
  secondLines: v.boolean(),
  verifyFrom: v.nullable(v.number()),
  scoreLimit: v.number(),
});

const score = v.custom<number>(
  (value) => typeof value === "number" && Math.abs(value) <= MATE_SCORE,
  `a score is a number from -${MATE_SCORE} to ${MATE_SCORE}`,
);
const scores = { bestScore: score, playedScore: score };

const moveSchema: v.GenericSchema<MoveAnalysis> = v.object({
  ply: v.pipe(wholeNumber, v.minValue(0)),
  ...scores,
  best: v.optional(v.string()),
  iteration: v.optional(countingNumber),
  earlierScore: v.optional(score),
  depths: v.optional(v.array(v.tuple([countingNumber, v.string(), score, v.nullable(score)]))),
  verified: v.optional(v.object(scores)),
});

export const gameSchema: v.GenericSchema<AnalysedGame> = v.pipe(
  v.object({
    tags: byName(v.string()),
    fen: v.optional(v.string()),
    sans: v.array(v.string()),
    moves: v.array(moveSchema),
  }),
  v.check(
    ({ sans, moves }) =>
      moves.every(({ ply }, index) => ply < sans.length && ply > (moves[index - 1]?.ply ?? -1)),
    "the analysed moves must be the game's own, in order",
  ),
);

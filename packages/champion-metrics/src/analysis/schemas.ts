import * as v from "valibot";
import { countingNumber, wholeNumber } from "../validation";
import type { AnalysedGame, AnalysisSettings, EngineSettings, MoveAnalysis } from "./analysis";
import type { Coverage } from "./coverage";

export const engineSettingsSchema: v.GenericSchema<EngineSettings> = v.object({
  name: v.string(),
  depth: countingNumber,
  options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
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

const scores = { bestScore: v.number(), playedScore: v.number() };

export const moveSchema: v.GenericSchema<MoveAnalysis> = v.object({
  ply: v.pipe(wholeNumber, v.minValue(0)),
  ...scores,
  best: v.exactOptional(v.string()),
  iteration: v.exactOptional(v.number()),
  earlierScore: v.exactOptional(v.number()),
  depths: v.exactOptional(
    v.array(v.tuple([v.number(), v.string(), v.number(), v.nullable(v.number())])),
  ),
  verified: v.exactOptional(v.object(scores)),
});

export const gameSchema: v.GenericSchema<AnalysedGame> = v.pipe(
  v.object({
    tags: v.record(v.string(), v.string()),
    fen: v.exactOptional(v.string()),
    sans: v.array(v.string()),
    moves: v.array(moveSchema),
  }),
  v.check(
    ({ sans, moves }) =>
      moves.every(({ ply }, index) => ply < sans.length && ply > (moves[index - 1]?.ply ?? -1)),
    "the analysed moves must be the game's own, in order",
  ),
);

/**
 * How random chess games end: simulation, its statistics, and exact probabilities of mate. This
 * entry runs anywhere, on the calling thread; `@plywise/random-sim/node` uses every core.
 *
 * @packageDocumentation
 */
export { isPlywiseError, PlywiseError } from "@plywise/core";
export { type CountEstimate, estimateCounts, type PlyCounts } from "./count-estimates";
export { biasByPly, endingsByPly, type PlyEstimate } from "./ending-curves";
export {
  type EndingShare,
  endingShares,
  type GamesNeeded,
  type PublishedShare,
  type WhiteLead,
} from "./ending-shares";
export {
  type ExactOptions,
  type ExactPly,
  type ExactProbabilities,
  exactProbabilities,
} from "./exact";
export type { PrimePower } from "./fraction";
export { type GameLength, gameLength } from "./game-length";
export type { GameOptions } from "./game-options";
export { type MaterialBalance, materialByPly } from "./material-by-ply";
export { mergeSimulations } from "./merge-simulations";
export { formatRandomGame } from "./random-game-pgn";
export {
  type Distinction,
  type NotableGame,
  notableGames,
  type RandomGame,
  type ReplayOptions,
  replayGame,
} from "./replay";
export { RULES, type Rules, type RulesInput, type RulesName } from "./rules";
export { extrapolateShortestStalemate, type StalemateExtrapolation } from "./shortest-stalemate";
export { type SimulateOptions, simulate } from "./simulate";
export {
  type ByReason,
  ENDING_REASONS,
  type EndingCounts,
  type EndingReason,
  type GameRange,
  type GameRecord,
  type NotableRecords,
  type PlyTallies,
  type ScaledSums,
  type Simulation,
  type Sums,
} from "./simulation";
export type { Estimate } from "./statistics";
export { parseSimulation } from "./stored-simulation";

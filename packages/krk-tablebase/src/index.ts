/**
 * Perfect play in every ending of three and four men, from tables that are computed on the spot.
 *
 * @packageDocumentation
 */
export { isPlywiseError, PlywiseError } from "@plywise/core";
export { canProbe, endingOf } from "./coverage";
export { type Defender, heuristicDefender, perfectDefender } from "./defenders";
export { ENDINGS, type Ending, parseEnding } from "./ending";
export { parseKataSetup } from "./kata-notation";
export {
  type LoadTablesOptions,
  type LoadTablesProgress,
  loadTables,
  type TableChoice,
} from "./load-tables";
export { bestLine, bestMove, probe, type RankedMove, rankMoves } from "./probe";
export {
  type KataGame,
  type KataPlayer,
  type KataReason,
  type RefereeOptions,
  referee,
} from "./referee";
export {
  type EndgameReview,
  type Judgement,
  type ReviewableGame,
  type ReviewedMove,
  reviewEndgame,
} from "./review";
export {
  type EndingStatistics,
  endingStatistics,
  type LongestMate,
  type MateDistance,
  type TurnStatistics,
} from "./statistics";
export { unloadTables } from "./tables";
export type { Verdict } from "./verdict";
export { WhitePlayer } from "./white-player";
export { type WonStart, type WonStartsOptions, wonStarts } from "./won-starts";

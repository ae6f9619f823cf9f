/**
 * Which chess notations exist, and how often each is played. Files and threads are in
 * `@plywise/san-rarity/node`.
 *
 * @packageDocumentation
 */

export type { Progress, RunOptions } from "@plywise/batch";
export { isPlywiseError, PlywiseError } from "@plywise/core";
export type { PgnSource } from "@plywise/pgn";
export { CATEGORIES, type Category, type CategoryId, countCategories } from "./categories";
export { classify, type Disambiguation, isWellFormed, type NotationTraits } from "./classify";
export { type CountOptions, countNotations } from "./count-notations";
export { type EventId, type Example, mergeCounts, type RarityCounts } from "./counts";
export { checkEstimates, type Estimate, type EstimateCheck, estimateGames } from "./estimate";
export { type RarityFilter, SPEEDS } from "./filter";
export { decideNotation, decideNotations, type NotationCensus, type Verdict } from "./notations";
export { parseCounts } from "./parse-counts";
export { matchesQuery, type NotationQuery } from "./query";
export {
  type CategoryRow,
  type Coverage,
  type NotationRow,
  type RarityReport,
  type ReportOptions,
  rarityReport,
} from "./report";
export { countMatching, notationsMatching } from "./tally";

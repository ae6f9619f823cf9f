/**
 * Which chess notations exist, and how often each is played. Files and threads are in
 * `@plywise/san-rarity/node`.
 *
 * @packageDocumentation
 */

export { isPlywiseError, PlywiseError } from "@plywise/core";
export { CATEGORIES, type Category, type CategoryId, countCategories } from "./categories";
export { classify, type Disambiguation, type NotationTraits } from "./classify";
export { type CountOptions, countNotations } from "./count-notations";
export type { EventId, Example, RarityCounts } from "./counts";
export { checkEstimates, type EstimateCheck, estimateGames, type GamesEstimate } from "./estimate";
export { type RarityFilter, SPEEDS } from "./filter";
export { countBySquare, countMatching, notationsMatching } from "./matching";
export { mergeCounts } from "./merge-counts";
export { decideNotations, type NotationCensus } from "./notations";
export { matchesQuery, type NotationQuery } from "./query";
export {
  type CategoryRow,
  type Coverage,
  type NotationRow,
  type RarityReport,
  type ReportOptions,
  rarityReport,
} from "./report";
export { parseCounts } from "./stored-counts";

/**
 * Perfect endgames, as text and as tables.
 *
 * @packageDocumentation
 */
export { type PositionAnswer, positionTable, positionText } from "./position";
export {
  countJudgements,
  type GameReview,
  hasFault,
  hasThrownResult,
  type ReviewTotals,
  reviewTable,
  reviewText,
  reviewTotalsText,
} from "./review";
export { histogramText, statisticsTable, statisticsText } from "./statistics";

/**
 * A chess engine that explains every centipawn of its evaluation, and shows how it calculates.
 *
 * @packageDocumentation
 */
export {
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  type Finding,
  staticScore,
  type TermScore,
} from "./evaluate";
export { explainMove, type MoveExplanation, type TermChange } from "./explain-move";
export { type Fit, type FitError, type FitOptions, fit } from "./fit";
export { type PredictionError, predictionError } from "./prediction";
export { type PositionWithResult, parsePositionsWithResults } from "./results-file";
export { formatScore } from "./scores";
export { Engine, search } from "./search";
export type {
  Candidate,
  Clock,
  Depth,
  EngineOptions,
  Score,
  SearchLimits,
  SearchOptions,
  SearchRequest,
  SearchResult,
} from "./search-types";
export {
  builtInWeights,
  formatWeights,
  parseWeights,
  type TermWeight,
  WEIGHTS_NAMES,
  type Weight,
  type Weights,
  type WeightsName,
} from "./weights";

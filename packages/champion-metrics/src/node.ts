/**
 * All of `@plywise/champion-metrics`, with UCI engines, one on each core, and analyses kept in files.
 *
 * @packageDocumentation
 */
export { analyse, type NodeAnalyseOptions } from "./analysis/analyse-in-node";
export { loadAnalysis } from "./analysis/analysis-file";
export type { ProgramSettings } from "./analysis/program-task";
export {
  UciClient,
  type UciOptions,
  type UciSearchOptions,
  type UciSearchResult,
  type UciStartOptions,
} from "./engines/uci-client";
export { findStockfish } from "./engines/uci-engine";
export type { UciInfo } from "./engines/uci-messages";
export * from "./index";

/**
 * Reads PGN as people really save it, at any size, and writes it in export format. Files, folders
 * and archives are in `@plywise/pgn/node`.
 *
 * @packageDocumentation
 */
export { isPlywiseError, PlywiseError } from "@plywise/core";
export { type GameCriteria, gameFilter } from "./filter";
export {
  type GamePlace,
  type GameResult,
  type PgnEvaluation,
  type PgnGame,
  type PgnHeader,
  type PgnLine,
  type PgnMove,
  positionsOf,
  type Tags,
} from "./game";
export { LANGUAGES, type Language } from "./languages";
export { parseGames, type ReadOptions, type ReadTagsOptions, readGames, readTags } from "./read";
export type { PgnFile, PgnFiles, PgnSource } from "./source";
export { formatGame, type GameToWrite, type LineToWrite, type MoveToWrite } from "./write";

/**
 * All of `@plywise/pgn`, and also files, folders, standard input and compressed data.
 *
 * @packageDocumentation
 */
export * from "./index";
export { fromFiles, listFiles, type PgnPaths } from "./node/files";
export {
  defineGameTask,
  type GameContext,
  type GameTask,
  type GameTaskDefinition,
  type MappedGame,
} from "./node/game-task";
export { type MapGamesOptions, type MapGamesResult, mapGames } from "./node/map-games";
export { readGames, readTags } from "./node/read";

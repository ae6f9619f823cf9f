/**
 * All of `@plywise/pgn`, and also files, folders, standard input and compressed data.
 *
 * @packageDocumentation
 */
export * from "./index";
export { fromFiles, listFiles, type PgnPaths } from "./node/files";
export { readGames, readTags } from "./node/read";

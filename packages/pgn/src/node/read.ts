import type { PgnGame, PgnHeader } from "../game";
import * as anywhere from "../read";
import { chunksOf, isPgnFiles, type PgnSource } from "../source";
import { unpacked } from "./archives";
import { filesAtAll, isOnDisk } from "./files";

export function decompressing(source: PgnSource, options: anywhere.ReadTagsOptions): PgnSource {
  if (isOnDisk(source)) return { pgnFiles: () => filesAtAll(source.paths) };
  if (typeof source === "string" || isPgnFiles(source)) return source;
  return { pgnFiles: () => unpacked(options.file, chunksOf(source)) };
}

/**
 * Reads games as the main entry's `readGames` does, and also from gzip, zstd, bzip2 and zip data.
 * A string is PGN text; for a path, use {@link fromFiles}.
 *
 * @example
 * ```ts
 * for await (const game of readGames(fromFiles("games.pgn.zst"))) console.log(game.tags.White);
 * ```
 *
 * @throws the first error that `onBadGame` or `onBadFile` does not take
 */
export function readGames(
  source: PgnSource,
  options: anywhere.ReadOptions = {},
): AsyncGenerator<PgnGame, void> {
  return anywhere.readGames(decompressing(source, options), options);
}

/**
 * Reads tags as the main entry's `readTags` does, and also from gzip, zstd, bzip2 and zip data.
 *
 * @throws as {@link readGames} does
 */
export function readTags(
  source: PgnSource,
  options: anywhere.ReadTagsOptions = {},
): AsyncGenerator<PgnHeader, void> {
  return anywhere.readTags(decompressing(source, options), options);
}

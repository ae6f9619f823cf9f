// Gives the files in compressed data.
import { isPlywiseError, PlywiseError } from "@plywise/core";
import { hasCode } from "@plywise/core/internal/files";
import { latin1 } from "../bytes";
import { type Compression, compressionOf, SIGNATURE_BYTES } from "../compression";
import { failingFile, type PgnFile } from "../source";
import { unsupported } from "./archive-errors";
import { ByteReader } from "./byte-reader";
import type { StoredFile, ZipEntry } from "./zip";

type Chunks = AsyncIterable<Uint8Array>;

const DEEPEST_NESTING = 4;
const SAMPLE_BYTES = 4096;

/** Not the `._games.pgn` that macOS leaves beside a file, nor anything else that is hidden. */
export const GAME_FILE = /^[^.].*\.(pgn(\.(gz|zstd?|bz2))?|zip)$/i;
const TAG_LINE = /^\W*\[[A-Z]\w+ ".*"\]/m;

/** Each decoder is loaded only when it is needed. */
async function* decompressed(format: Exclude<Compression, "zip">, reader: ByteReader): Chunks {
  if (format === "gzip") return yield* (await import("./gzip")).gunzip(reader);
  if (format === "bzip2") return yield* (await import("./bzip2")).bunzip2(reader);
  const { startZstd, decompressWith } = await import("./zstd-program");
  const zstd = await startZstd();
  if (zstd) return yield* decompressWith(zstd, reader);
  return yield* (await import("./zstd-wasm")).decompressInProcess(reader);
}

function inFile(error: unknown, file: string | undefined): unknown {
  const isUnplaced = isPlywiseError(error) && error.place.file === undefined;
  return isUnplaced && file !== undefined ? error.at({ file }) : error;
}

async function* namingErrors(chunks: Chunks, name: string | undefined): Chunks {
  try {
    yield* chunks;
  } catch (error) {
    throw inFile(error, name);
  }
}

async function holdsGames(path: string, content: ByteReader): Promise<boolean> {
  const name = path.split(/[/\\]/).at(-1) ?? "";
  if (name.startsWith(".")) return false;
  return GAME_FILE.test(name) || TAG_LINE.test(latin1(await content.peek(SAMPLE_BYTES)));
}

async function* filesInZip(
  zip: string | undefined,
  entries: AsyncIterable<ZipEntry>,
  depth: number,
): AsyncGenerator<PgnFile> {
  let hasGames = false;
  let whyNone: unknown = new PlywiseError("no-games", "no games: the zip archive has no PGN files");
  for await (const entry of entries) {
    const name = zip === undefined ? entry.name : `${zip}/${entry.name}`;
    const content = new ByteReader(entry.content);
    try {
      if (!(await holdsGames(entry.name, content))) continue;
      hasGames = true;
      yield* unpacked(name, content.stream(), depth + 1);
    } catch (error) {
      // An entry that is not named as games, and that we cannot unpack, is taken for something else.
      if (hasCode(error, "unsupported-archive")) whyNone = inFile(error, name);
      else yield failingFile(name, inFile(error, name));
    } finally {
      await content.close();
    }
  }
  if (!hasGames) throw whyNone;
}

/**
 * The file itself, or what it holds if it is compressed. Be done with each file, and with each of
 * its chunks, before asking for the next.
 */
export async function* unpacked(
  name: string | undefined,
  chunks: Chunks,
  depth: number = 0,
  stored?: StoredFile,
): AsyncGenerator<PgnFile> {
  const reader = new ByteReader(chunks);
  try {
    const format = compressionOf(await reader.peek(SIGNATURE_BYTES));
    if (!format) yield { name, chunks: namingErrors(reader.stream(), name) };
    else if (depth === DEEPEST_NESTING) throw unsupported(`archives nest more than ${depth} deep`);
    else if (format === "zip")
      yield* filesInZip(name, (await import("./zip")).zipEntries(reader, stored), depth);
    else yield* unpacked(name, decompressed(format, reader), depth + 1);
  } catch (error) {
    yield failingFile(name, inFile(error, name));
  } finally {
    await reader.close();
  }
}

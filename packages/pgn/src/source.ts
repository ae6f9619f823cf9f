// Everything that games can be read from, as named streams of bytes.
import { checkObject, checkString, invalidArgument } from "@plywise/core/internal/checks";

/** One file of a {@link PgnFiles}. */
export interface PgnFile {
  /** How errors and places name it. */
  readonly name: string | undefined;
  readonly chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Files to read one after another: your own, or those of `fromFiles` in `@plywise/pgn/node`. */
export interface PgnFiles {
  /** Each file is read to its end, or to its error, before the next is asked for. */
  pgnFiles(): AsyncIterable<PgnFile> | Iterable<PgnFile>;
}

/** PGN text or bytes: whole, or in chunks from a Node stream, a web stream or any iterable. */
export type PgnSource =
  | string
  | Uint8Array
  | ArrayBuffer
  | Blob
  | ReadableStream<Uint8Array | string>
  | AsyncIterable<Uint8Array | string>
  | Iterable<Uint8Array | string>
  | PgnFiles;

/** A long string is encoded in parts, so that it is never in memory twice. */
const SLICE_CHARACTERS = 1 << 18;
const ENDS_IN_HALF_A_PAIR = /[\ud800-\udbff]$/;

const encoder = new TextEncoder();

function has<Key extends PropertyKey>(value: unknown, method: Key): value is Record<Key, unknown> {
  return typeof (value as Record<Key, unknown> | undefined)?.[method] === "function";
}

export function isPgnFiles(source: PgnSource): source is PgnFiles {
  return has(source, "pgnFiles");
}

function asBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}

/** Chunks of text may be cut between the halves of a surrogate pair. */
export class ChunkEncoder {
  private halfPair = "";

  *encode(chunk: unknown): Generator<Uint8Array> {
    if (typeof chunk !== "string") {
      const bytes = asBytes(chunk);
      if (!bytes) throw invalidArgument("PGN", "text or bytes", chunk);
      yield bytes;
      return;
    }
    for (let start = 0; start < chunk.length; start += SLICE_CHARACTERS) {
      const text = this.halfPair + chunk.slice(start, start + SLICE_CHARACTERS);
      this.halfPair = ENDS_IN_HALF_A_PAIR.test(text.slice(-1)) ? text.slice(-1) : "";
      yield encoder.encode(this.halfPair ? text.slice(0, -1) : text);
    }
  }
}

/** Safari's streams cannot be iterated. */
async function* readWebStream(stream: ReadableStream<unknown>): AsyncGenerator<unknown> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A stream that failed would throw its error a second time.
    await reader.cancel().catch(() => {});
  }
}

function piecesOf(source: unknown): AsyncIterable<unknown> | Iterable<unknown> {
  if (typeof source === "string" || asBytes(source)) return [source];
  if (has(source, "getReader")) return readWebStream(source as ReadableStream);
  if (has(source, Symbol.asyncIterator)) return source as AsyncIterable<unknown>;
  if (has(source, Symbol.iterator)) return source as Iterable<unknown>;
  if (source instanceof Blob) return readWebStream(source.stream());
  throw invalidArgument("the source", "PGN text, bytes, a stream or fromFiles(paths)", source);
}

export async function* chunksOf(source: unknown): AsyncGenerator<Uint8Array> {
  const chunkEncoder = new ChunkEncoder();
  for await (const piece of piecesOf(source)) yield* chunkEncoder.encode(piece);
}

/** A file that fails when it is read, so that the failure is handled as any other file's. */
export function failingFile(name: string | undefined, error: unknown): PgnFile {
  const next = (): Promise<never> => Promise.reject(error);
  return { name, chunks: { [Symbol.asyncIterator]: () => ({ next }) } };
}

/** `name` is for a source that is no list of files. */
export async function* filesOf(source: PgnSource, name?: string): AsyncGenerator<PgnFile> {
  const files = isPgnFiles(source) ? source.pgnFiles() : [{ name, chunks: source }];
  if (!has(files, Symbol.asyncIterator) && !has(files, Symbol.iterator)) {
    throw invalidArgument("what pgnFiles returns", "a list of files", files);
  }
  for await (const file of files) {
    if (checkObject("a file", file).name !== undefined) checkString("a file's name", file.name);
    yield { name: file.name, chunks: chunksOf(file.chunks) };
  }
}

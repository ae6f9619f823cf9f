// A run's inputs, as one sequence of shards.
import type { PlywiseError } from "@plywise/core";
import { NO_BYTES } from "../bytes";
import { isUtf16, narrowed } from "../encodings";
import { failingFile, filesOf, type PgnFile, type PgnSource } from "../source";
import { BufferPool } from "./buffer-pool";
import { type Cut, cutStream, cutsOf } from "./cut";
import type { PlainFile, ReadFile } from "./shard";

/** One path, or all of a source that has no paths. */
export interface Input {
  readonly name: string | undefined;
  /** Set if it can be cut without being read. */
  readonly plain?: PlainFile | undefined;
  /** Its bytes as stored, if they are known. */
  readonly size?: number | undefined;
  /** Its texts: several in a zip. */
  texts(): AsyncIterable<PgnFile> | Iterable<PgnFile>;
  /** How many of its stored bytes `texts` has read, where that is not the length of the texts. */
  bytesRead?(): number;
}

export interface Inputs {
  readonly list: readonly Input[];
  /** The files that a checkpoint must find unchanged. Without them a run cannot have one. */
  readonly paths?: readonly string[] | undefined;
  readonly readFile?: ReadFile;
  /** Throws unless a worker's copy of a file had the same bytes in this cut as the file itself. */
  checkCopy?(file: PlainFile, cut: Cut, checksum: number): void;
  readonly pool: BufferPool;
}

/** Where in the run a shard stands. Only the coordinator needs to know. */
export interface Origin {
  readonly input: number;
  /** Which of the input's texts. */
  readonly part: number;
  readonly file: string | undefined;
  /** The stored bytes of this input that are done with once the shard is. */
  readonly bytesDone: number;
  /** Why the text breaks off after this shard. */
  readonly failure?: PlywiseError | undefined;
}

export interface Part {
  readonly cut: Cut;
  readonly text: Uint8Array | PlainFile;
  readonly origin: Origin;
}

export function inputsOf(
  source: PgnSource,
  name: string | undefined,
  pool: BufferPool = new BufferPool(),
): Inputs {
  return { list: [{ name, texts: () => filesOf(source, name) }], pool };
}

/** Lets another shard have this one's buffer. */
export function release({ text }: Part, pool: BufferPool): void {
  if (!("path" in text)) pool.release(text);
}

/** An archive that fails between two of its texts gives one more, which fails at once. */
async function* textsOf(input: Input): AsyncGenerator<PgnFile> {
  try {
    yield* input.texts();
  } catch (error) {
    yield failingFile(input.name, error);
  }
}

export async function* partsOf(
  input: Input,
  index: number,
  { shardBytes, encoding }: { shardBytes: number; encoding: string | undefined },
  pool: BufferPool,
): AsyncGenerator<Part> {
  const { name, plain } = input;
  if (plain && !isUtf16(NO_BYTES, encoding)) {
    for (const cut of cutsOf(plain.size, shardBytes)) {
      const bytesDone = Math.min(cut.stop, cut.end);
      yield { cut, text: plain, origin: { input: index, part: 0, file: name, bytesDone } };
    }
    return;
  }
  let part = 0;
  let earlierBytes = 0;
  for await (const { name: file, chunks } of textsOf(input)) {
    let textBytes = 0;
    for await (const { cut, bytes, failure } of cutStream(
      narrowed(chunks, encoding),
      shardBytes,
      pool,
    )) {
      textBytes = cut.end;
      const bytesDone = input.bytesRead?.() ?? earlierBytes + textBytes;
      yield { cut, text: bytes, origin: { input: index, part, file, bytesDone, failure } };
    }
    earlierBytes += textBytes;
    part++;
  }
}

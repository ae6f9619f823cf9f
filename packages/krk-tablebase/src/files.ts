// Where tables are kept: any source of byte ranges, at hand or not.
import { PlywiseError } from "@plywise/core";
import {
  type Check,
  checkCallback,
  invalidArgument,
  withMethod,
} from "@plywise/core/internal/checks";

/** A file of which any part can be read. */
export interface ByteRanges<Bytes = Uint8Array | Promise<Uint8Array>> {
  readonly size: number;
  /** Gives `length` bytes from `offset` on. */
  read(offset: number, length: number): Bytes;
  /** Called once the file is no longer needed. */
  close?(): void;
}

/** A file, whole or by ranges; `undefined` where there is none. */
export type OpenedFile<Bytes = Uint8Array | Promise<Uint8Array>> =
  Uint8Array | ByteRanges<Bytes> | undefined;

/** Files by their names, such as `KRPvKR.rtbw`. If a promise is returned, ask with {@link whenRead}. */
export interface TableFiles {
  /** Gives `undefined` for a file that is not there. */
  open(name: string): OpenedFile | Promise<OpenedFile>;
}

/**
 * Keeps generated tables between runs. One that fails only costs time. If `open` returns promises,
 * its tables are used once they are loaded.
 */
export interface TableStorage {
  /** Gives what `write` was given, or `undefined`. */
  open(name: string): OpenedFile<Uint8Array> | Promise<OpenedFile<Uint8Array>>;
  /** The file is all the parts in turn. */
  write(name: string, parts: Uint8Array[]): unknown;
  /** Called for a file that is damaged. */
  remove(name: string): unknown;
  /** A raw deflate, where the platform has a faster one than JavaScript's. */
  readonly deflate?: ((bytes: Uint8Array) => Uint8Array) | undefined;
}

export function withMethods(...methods: string[]): Check {
  return (name, value) => {
    for (const method of methods)
      withMethod(`an object with the method ${method}`, method)(name, value);
  };
}

export function rangesOf<Bytes>(
  file: Uint8Array | ByteRanges<Bytes>,
): ByteRanges<Bytes | Uint8Array> {
  if (file instanceof Uint8Array)
    return { size: file.length, read: (offset, length) => file.subarray(offset, offset + length) };
  if (Number.isSafeInteger(file?.size) && typeof file.read === "function") return file;
  throw invalidArgument("an opened file", "a Uint8Array, or have a size and read()", file);
}

export function damaged(file: string, fault: string, cause?: unknown): PlywiseError {
  return new PlywiseError("damaged-table", fault, { place: { file }, cause });
}

/** What the `whenRead` that is asking has fetched so far, and what it has to fetch next. */
let asking: { arrived: Map<string, unknown>; wanted?: Promise<unknown> | undefined } | undefined;

/** The value of a read that may take time. If it does, the question is broken off until it is there. */
export function awaited<Value>(key: string, read: () => Value | Promise<Value>): Value {
  if (asking?.arrived.has(key)) return asking.arrived.get(key) as Value;
  const value = read();
  if (!(value instanceof Promise)) return value;
  const arrived = asking?.arrived;
  const wanted = value.then((result) => arrived?.set(key, result));
  if (asking) asking.wanted = wanted;
  wanted.catch(() => {});
  throw new PlywiseError("not-read-yet", "these files take time to read; ask inside whenRead()");
}

/**
 * Answers a question to a tablebase whose files are read asynchronously, as over HTTP. The question
 * is put again each time that more bytes have come, so it should do nothing else.
 *
 * @example
 * ```ts
 * const tablebase = new Tablebase([generatedTables()]);
 * const line = await whenRead(() => tablebase.bestLine("8/k1P5/2K5/8/8/8/8/8 w"));
 * ```
 */
export async function whenRead<Answer>(question: () => Answer): Promise<Answer> {
  checkCallback("a question", question);
  const arrived = new Map<string, unknown>();
  for (;;) {
    const [outer, own]: (typeof asking)[] = [asking, { arrived }];
    asking = own;
    try {
      return question();
    } catch (error) {
      if (!own?.wanted) throw error;
    } finally {
      asking = outer;
    }
    await own.wanted;
  }
}

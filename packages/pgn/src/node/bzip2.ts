// The library's own stream decodes a megabyte of input at a time, however much that expands. This
// asks it for one block at a time.
/// <reference path="./bzip2-library.d.ts" />
import { isPlywiseError } from "@plywise/core";
import bzip2 from "unbzip2-stream/lib/bzip2.js";
import { concatBytes, NO_BYTES } from "../bytes";
import { cutOff, damaged } from "./archive-errors";
import type { ByteReader } from "./byte-reader";

const BLOCK_SIZE_UNIT = 100_000;
const LARGEST_BLOCK = 9 * BLOCK_SIZE_UNIT;
/** A symbol takes 20 bits at most. */
const LARGEST_COMPRESSED_BLOCK = 3 * LARGEST_BLOCK;

class BitReader {
  private bytes = NO_BYTES;
  private position = 0;

  /** The library cannot wait for input, so all that a block can need must be in hand. */
  async fill(reader: ByteReader): Promise<void> {
    const rest = this.bytes.subarray(this.position >> 3);
    if (rest.length >= LARGEST_COMPRESSED_BLOCK) return;
    const more = await reader.read(2 * LARGEST_COMPRESSED_BLOCK - rest.length);
    // A file may end in thousands of small streams, and each would copy all that follow it.
    this.bytes = more.length > 0 ? concatBytes(rest, more) : rest;
    this.position &= 7;
  }

  /** Passes over padding between streams, and gives whether anything is left in hand. */
  skipZeros(): boolean {
    while (this.bytes[this.position >> 3] === 0) this.position += 8;
    return this.position >> 3 < this.bytes.length;
  }

  readonly read = (count: number | null): number => {
    const { bytes } = this;
    const end = this.position + (count ?? -this.position & 7);
    if (end > bytes.length * 8) throw cutOff("bzip2");
    let bits = 0;
    for (let at = this.position; at < end; at++) {
      bits = (bits << 1) | (((bytes[at >> 3] as number) >> (7 - (at & 7))) & 1);
    }
    this.position = end;
    return bits;
  };
}

class Output {
  private bytes = Buffer.allocUnsafe(2 * LARGEST_BLOCK);
  private length = 0;

  readonly write = (byte: number): void => {
    if (this.length === this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], 2 * this.length);
    this.bytes[this.length++] = byte;
  };

  take(): Uint8Array {
    const block = Buffer.from(this.bytes.subarray(0, this.length));
    this.length = 0;
    return block;
  }
}

function checked<T>(decode: () => T): T {
  try {
    return decode();
  } catch (error) {
    throw isPlywiseError(error) ? error : damaged("bzip2");
  }
}

/** Any number of streams, as `pbzip2` and `cat` write them. */
export async function* bunzip2(reader: ByteReader): AsyncGenerator<Uint8Array> {
  const bits = new BitReader();
  const output = new Output();
  const scratch = new Int32Array(LARGEST_BLOCK);
  do {
    await bits.fill(reader);
    const blockBytes = checked(() => bzip2.header(bits.read)) * BLOCK_SIZE_UNIT;
    for (let checksum: number | null = 0; checksum !== null; ) {
      const before: number = checksum;
      checksum = checked(() =>
        bzip2.decompress(bits.read, output.write, scratch, blockBytes, before),
      );
      yield output.take();
      await bits.fill(reader);
    }
  } while (bits.skipZeros() || (await reader.skipPadding()));
}

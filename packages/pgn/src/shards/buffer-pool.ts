import { setBytes } from "../bytes";

/**
 * Lends the buffers for shards of streams. New ones for each shard would cost a page fault for every
 * page, and would pile up until the garbage collector came.
 */
export class BufferPool {
  private readonly lent = new WeakSet<ArrayBufferLike>();
  private readonly idle: ArrayBufferLike[] = [];

  /** Shared buffers reach threads without a copy, but most web pages cannot have them. */
  constructor(private readonly isShared: boolean = false) {}

  /** A buffer of this length that begins with `start`. The rest is whatever it last held. */
  take(length: number, start: Uint8Array): Uint8Array {
    let buffer = this.idle.pop();
    if (!buffer || buffer.byteLength < length) {
      buffer = this.isShared ? new SharedArrayBuffer(length) : new ArrayBuffer(length);
    }
    this.lent.add(buffer);
    const bytes = new Uint8Array(buffer, 0, length);
    setBytes(bytes, 0, start);
    return bytes;
  }

  /** Takes back bytes that nobody reads any more. Those that it did not lend are left alone. */
  release({ buffer }: Uint8Array): void {
    if (this.lent.delete(buffer)) this.idle.push(buffer);
  }
}

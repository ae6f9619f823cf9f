// The reference zstd decoder, as zstddec has compiled it. Its own stream wrapper ignores error codes
// and loops for ever on damage, so this calls the decoder directly.
import { lazy } from "@plywise/core/internal";
import { cutOff, damaged, unsupported } from "./archive-errors";
import type { ByteReader } from "./byte-reader";

interface Zstd {
  readonly memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  ZSTD_createDCtx(): number;
  /** Gives 0 at the end of a frame, a negated error code, or else a positive number. */
  ZSTD_decompressStream(context: number, output: number, input: number): number;
}

const BUFFER_BYTES = 256 << 10;
const WINDOW_TOO_LARGE = -16;
const CHECKSUM_WRONG = -22;
const INSTALL_ZSTD = "install the zstd program, which reads windows of up to 2 GB";

const compiled = lazy(async (): Promise<WebAssembly.Module | undefined> => {
  const { ZSTDDecoder } = await import("zstddec/stream");
  const decoder = new ZSTDDecoder();
  const start = decoder._init;
  let module: WebAssembly.Module | undefined;
  decoder._init = (result): void => {
    module = result.module;
    start(result);
  };
  await decoder.init();
  return module;
});

/** A `ZSTD_inBuffer` or `ZSTD_outBuffer`: an address, a size and a position. */
class ZstdBuffer {
  readonly address: number;
  private readonly data: number;

  constructor(private readonly zstd: Zstd) {
    this.address = zstd.malloc(3 * Uint32Array.BYTES_PER_ELEMENT);
    this.data = zstd.malloc(BUFFER_BYTES);
  }

  get position(): number {
    return this.fields()[2] as number;
  }

  bytes(length: number): Uint8Array {
    return new Uint8Array(this.zstd.memory.buffer, this.data, length);
  }

  reset(size: number): void {
    this.fields().set([this.data, size, 0]);
  }

  private fields(): Uint32Array {
    return new Uint32Array(this.zstd.memory.buffer, this.address, 3);
  }
}

async function startDecoder(): Promise<Zstd> {
  const module = await compiled();
  // zstddec shows its module only to the first who starts it.
  if (!module) throw unsupported(`other code has taken the built-in zstd decoder; ${INSTALL_ZSTD}`);
  const imports = { env: { emscripten_notify_memory_growth: (): void => {} } };
  return new WebAssembly.Instance(module, imports).exports as unknown as Zstd;
}

function check(status: number): void {
  if (status === WINDOW_TOO_LARGE) {
    throw unsupported(`the zstd archive has a window of over 128 MB; ${INSTALL_ZSTD}`);
  }
  if (status < 0) throw damaged("zstd", status === CHECKSUM_WRONG ? "wrong checksum" : undefined);
}

export async function* decompressInProcess(reader: ByteReader): AsyncGenerator<Uint8Array> {
  const zstd = await startDecoder();
  const context = zstd.ZSTD_createDCtx();
  const input = new ZstdBuffer(zstd);
  const output = new ZstdBuffer(zstd);
  let status = 0;
  for (
    let slice = await reader.some(BUFFER_BYTES);
    slice.length > 0;
    slice = await reader.some(BUFFER_BYTES)
  ) {
    input.bytes(slice.length).set(slice);
    input.reset(slice.length);
    do {
      output.reset(BUFFER_BYTES);
      status = zstd.ZSTD_decompressStream(context, output.address, input.address);
      check(status);
      yield Buffer.from(output.bytes(output.position));
    } while (input.position < slice.length || (output.position === BUFFER_BYTES && status > 0));
  }
  if (status > 0) throw cutOff("zstd");
}

// A program's standard output, read ahead of its consumer so that the program need not wait.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, pipeline, Readable } from "node:stream";

const BUFFER_BYTES = 128 << 10;
const QUEUED_CHUNKS = 64;
/** Node 20 cuts a longer path short, which would put the socket outside its private folder. */
const LONGEST_SOCKET_PATH = 100;

export interface ProgramOutput {
  /** What `spawn` is to be given as the program's standard output. */
  readonly stdio: Socket | "pipe";
  /** A chunk may be overwritten once the next has been asked for. */
  chunksOf(program: ChildProcess): AsyncIterable<Uint8Array>;
  close(): void;
}

const THROUGH_PIPE: ProgramOutput = {
  stdio: "pipe",
  chunksOf({ stdout }: ChildProcess): AsyncIterable<Uint8Array> {
    const queue = new PassThrough({ objectMode: true, highWaterMark: QUEUED_CHUNKS });
    // A failure destroys the queue, and so reaches its reader.
    return pipeline(stdout as Readable, queue, () => {});
  },
  close(): void {},
};

async function throughSocketAt(path: string): Promise<ProgramOutput> {
  if (Buffer.byteLength(path) > LONGEST_SOCKET_PATH) return THROUGH_PIPE;
  const server = createServer({ pauseOnConnect: true });
  await once(server.listen({ path, exclusive: true }), "listening");

  const idle: Uint8Array[] = [];
  const queue = new Readable({
    objectMode: true,
    highWaterMark: QUEUED_CHUNKS,
    read: () => nearEnd.resume(),
  });
  const nearEnd: Socket = connect({
    path,
    onread: {
      buffer: () => idle.pop() ?? Buffer.allocUnsafeSlow(BUFFER_BYTES),
      callback: (length, buffer) => queue.push(buffer.subarray(0, length)),
    },
  });
  const connected = Promise.all([once(server, "connection"), once(nearEnd, "connect")]);
  const [[farEnd]] = (await connected.finally(() => server.close())) as [[Socket], unknown];
  nearEnd.on("end", () => queue.push(null));
  nearEnd.on("error", (error) => queue.destroy(error));

  return {
    stdio: farEnd,
    async *chunksOf(): AsyncGenerator<Uint8Array> {
      // The output ends only when the program's copy of this end is the last.
      farEnd.destroy();
      for await (const chunk of queue) {
        yield chunk;
        idle.push(Buffer.from(chunk.buffer));
      }
    },
    close(): void {
      farEnd.destroy();
      nearEnd.destroy();
    },
  };
}

/**
 * A pipe makes a new buffer for every 64 kB, and V8 answers with a full garbage collection after
 * every thousand. Only a socket of our own can be read into the same buffers again, so it is
 * preferred wherever Node can hand one to a program.
 */
export async function openProgramOutput(): Promise<ProgramOutput> {
  const { platform, versions } = process;
  if (platform === "win32" || versions.bun || versions.deno) return THROUGH_PIPE;
  const folder = await mkdtemp(join(tmpdir(), "plywise-")).catch(() => undefined);
  if (folder === undefined) return THROUGH_PIPE;
  const output = await throughSocketAt(join(folder, "out")).catch(() => THROUGH_PIPE);
  await rm(folder, { recursive: true, force: true });
  return output;
}

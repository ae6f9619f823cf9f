import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { PlywiseError } from "@plywise/core";
import { cutOff, damaged, needsDictionary, unsupported } from "./archive-errors";
import type { ByteReader } from "./byte-reader";
import { openProgramOutput, type ProgramOutput } from "./program-output";

const LONGEST_COMPLAINT = 2000;

interface RunningZstd {
  readonly zstd: ChildProcessByStdio<Writable, Readable | null, Readable>;
  readonly output: ProgramOutput;
}

/** The `zstd` program, started and waiting for input, if it is installed. */
export async function startZstd(): Promise<RunningZstd | undefined> {
  const output = await openProgramOutput();
  try {
    // In a process group of its own it does not get Ctrl-C, which would look like a damaged file.
    // It ends with its pipes. Without `--long=31` it refuses windows over 128 MB.
    const zstd = spawn("zstd", ["-d", "-c", "-q", "--long=31"], {
      stdio: ["pipe", output.stdio, "pipe"],
      detached: process.platform !== "win32",
    }) as RunningZstd["zstd"];
    await once(zstd, "spawn");
    return { zstd, output };
  } catch {
    output.close();
    return undefined;
  }
}

async function pour(reader: ByteReader, input: Writable): Promise<void> {
  try {
    for await (const chunk of reader.stream()) {
      if (await new Promise((written) => input.write(chunk, written))) return;
    }
  } finally {
    input.end();
  }
}

function errorFrom(complaint: string): PlywiseError {
  if (/premature end|unexpected end/i.test(complaint)) return cutOff("zstd");
  if (/too much memory|window size larger/i.test(complaint)) {
    return unsupported("the zstd archive has a window of over 2 GB, or is damaged");
  }
  if (/dictionary/i.test(complaint)) return needsDictionary();
  return damaged("zstd", complaint.split(":").at(-1)?.trim());
}

export async function* decompressWith(
  { zstd, output }: RunningZstd,
  reader: ByteReader,
): AsyncGenerator<Uint8Array> {
  let complaint = "";
  let inputFailure: unknown;
  zstd.stderr.on("data", (text) => {
    complaint = `${complaint}${text}`.slice(0, LONGEST_COMPLAINT);
  });
  // It stops reading at damage, and its exit code says so.
  zstd.stdin.on("error", () => {});
  const closed = new Promise<number | null>((resolve) => zstd.once("close", resolve));
  pour(reader, zstd.stdin).catch((error) => {
    inputFailure = error;
  });
  try {
    yield* output.chunksOf(zstd);
    const status = await closed;
    if (inputFailure) throw inputFailure;
    if (status === null) throw unsupported(`the zstd program was ended by ${zstd.signalCode}`);
    if (status !== 0) throw errorFrom(complaint);
  } finally {
    zstd.kill();
    output.close();
  }
}

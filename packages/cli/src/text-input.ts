import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { PlywiseError } from "@plywise/core";

/** A line of a text file, without its end. Lines count from 1. */
export interface Line {
  text: string;
  line: number;
}

/** Far above any line of FEN or EPD. */
const LONGEST_LINE = 1_000_000;
/** A saved result is one line, of some megabytes at most. */
const LONGEST_JSON_LINE = 100_000_000;

/** How messages name a path that may be `-`. */
export function inputName(path: string): string {
  return path === "-" ? "stdin" : path;
}

/** Windows saves text, and PowerShell redirects it, as UTF-16 with a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export function systemReason(cause: unknown): string {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function unreadable(path: string, cause: unknown): PlywiseError {
  return new PlywiseError("unreadable-file", `cannot be read: ${systemReason(cause)}`, {
    place: { file: inputName(path) },
    cause,
  });
}

async function* readChunks(path: string, longestLine: number): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unbroken = 0;
  try {
    for await (const bytes of path === "-" ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(encodingOf(bytes));
      const text = decoder.decode(bytes, { stream: true });
      unbroken = /[\r\n]/.test(text) ? 0 : unbroken + text.length;
      if (unbroken > longestLine)
        throw new Error(`a line is longer than ${longestLine} characters`);
      yield text;
    }
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

/** The whole text of a file, or of standard input for `-`. */
export async function readText(path: string): Promise<string> {
  let text = "";
  for await (const chunk of readChunks(path, LONGEST_JSON_LINE)) text += chunk;
  return text;
}

/** The lines of a file, or of standard input for `-`, as they arrive. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  const input = Readable.from(readChunks(path, LONGEST_LINE));
  let line = 0;
  for await (const text of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    yield { text, line: ++line };
  }
}

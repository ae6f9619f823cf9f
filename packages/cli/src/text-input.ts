import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { isPlywiseError, PlywiseError } from "@plywise/core";
import { encodingOf, printable } from "@plywise/core/internal";
import { unreadableFile } from "@plywise/core/internal-node";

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
    throw unreadableFile(inputName(path), cause);
  }
}

/** Parses the whole text of a file, or of standard input for `-`. An error names the file. */
export async function parseFile<T>(path: string, parse: (text: string) => T): Promise<T> {
  let text = "";
  for await (const chunk of readChunks(path, LONGEST_JSON_LINE)) text += chunk;
  try {
    return parse(text);
  } catch (error) {
    throw isPlywiseError(error) ? error.at({ file: inputName(path) }) : error;
  }
}

/** For files that people write by hand, so an error names the line. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as SyntaxError;
    const offset = /at position (\d+)/.exec(message)?.[1];
    const line =
      offset === undefined ? undefined : text.slice(0, Number(offset)).split("\n").length;
    const reason = `this is not JSON: ${printable(message)}`;
    throw new PlywiseError("malformed-json", reason, { place: { line }, cause });
  }
}

/** The lines of a file, or of standard input for `-`, as they arrive. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  const input = Readable.from(readChunks(path, LONGEST_LINE));
  let line = 0;
  for await (const text of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    yield { text, line: ++line };
  }
}

// All that the command prints passes through here, so that users' text stays text on a terminal.
import { once } from "node:events";
import { printable } from "@plywise/core/internal";

export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/** Writes to stdout as it is, and waits while the reader is behind. */
export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Prints lines of readable text. */
export function print(...lines: string[]): Promise<void> {
  return write(`${printableLines(lines.join("\n"))}\n`);
}

/** Prints one line of JSON. The escapes of `printable` are JSON's too, so values are unchanged. */
export function printJson(value: unknown): Promise<void> {
  return write(`${printable(JSON.stringify(value))}\n`);
}

const USUAL_COLUMNS = 80;

let status = "";

export function canShowStatus(): boolean {
  return process.stderr.isTTY && process.env.TERM !== "dumb";
}

/** Rewrites the terminal's last line, which the next warning erases. It must not wrap. */
export function showStatus(text: string): void {
  if (text === status) return;
  status = text;
  const width = process.stderr.columns || USUAL_COLUMNS;
  process.stderr.write(`\r${printable(text).slice(0, width - 1)}\x1b[K`);
}

/** Prints one line on stderr. */
export function warn(message: string): void {
  showStatus("");
  process.stderr.write(`${printable(message)}\n`);
}

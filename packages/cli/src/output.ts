// All that the command prints passes through here, so that users' text stays text on a terminal.
import { once } from "node:events";
import { printable } from "@plywise/core/internal";
import stringWidth from "string-width";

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

/** A number with thousands separators and a fixed number of decimals. */
export function formatNumber(value: number, decimals: number = 0): string {
  return value.toLocaleString("en-US", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** A whole number is given separators; `null` shows as a dash. */
export type Cell = string | number | null;

const LOOKS_NUMERIC = /^[-+±]?[\d,.]*(e[-+]?\d+)?%?$/;

function formatCell(cell: Cell): string {
  if (typeof cell !== "number") return printable(cell ?? "-");
  return formatNumber(cell, Number.isInteger(cell) ? 0 : 2);
}

/** The columns that text takes on a terminal. Measuring is slow, and ASCII needs none. */
function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** A table with no borders and no colour. Columns of numbers are set flush right. */
export function formatTable(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const texts = rows.map((row) => row.map(formatCell));
  const padders = head.map((title, column) => {
    const cells = texts.map((row) => row[column] ?? "");
    const width = cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), widthOf(title));
    const isNumeric = cells.every((cell) => LOOKS_NUMERIC.test(cell));
    return (text: string): string => {
      const padding = " ".repeat(width - widthOf(text));
      return isNumeric ? padding + text : text + padding;
    };
  });
  return [head, ...texts]
    .map((row) =>
      padders
        .map((pad, column) => pad(row[column] ?? ""))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

// All that the command prints passes through here, so that users' text stays text on a terminal.
import { once } from "node:events";
import { printable } from "@plywise/core/internal";
import Table from "cli-table3";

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

const BORDERS = [
  "top",
  "top-mid",
  "top-left",
  "top-right",
  "bottom",
  "bottom-mid",
  "bottom-left",
  "bottom-right",
  "left",
  "left-mid",
  "mid",
  "mid-mid",
  "right",
  "right-mid",
];

function formatCell(cell: Cell): string {
  if (typeof cell !== "number") return printable(cell ?? "-");
  return formatNumber(cell, Number.isInteger(cell) ? 0 : 2);
}

/** A table with no borders and no colour. Columns of numbers are set flush right. */
export function formatTable(head: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const texts = rows.map((row) => row.map(formatCell));
  const table = new Table({
    head: [...head],
    colAligns: head.map((_, column) =>
      texts.every((row) => LOOKS_NUMERIC.test(row[column] ?? "")) ? "right" : "left",
    ),
    chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ""])), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0, compact: true },
  });
  for (const row of texts) table.push(row);
  return table.toString().replace(/ +$/gm, "");
}

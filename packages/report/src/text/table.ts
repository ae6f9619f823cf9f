// Lines and tables as data, which a terminal and a page both show.

import { checkArray, checkString, invalidArgument } from "@plywise/core/internal/checks";
import { printable } from "@plywise/core/internal/text";
import { type OneOrMany, showEach } from "../answers";
import { formatNumber } from "./wording";

/** People see a whole number with separators, and a dash for `null`. CSV leaves that cell empty. */
export type Cell = string | number | boolean | null;

/** What a terminal, a page and a spreadsheet all show. */
export interface Table {
  /** The columns' names. */
  head: readonly string[];
  /** Each has a cell for each column. */
  rows: readonly (readonly Cell[])[];
  /** The names of the columns that a phone keeps beside the first; by default the second. */
  keyColumns?: readonly string[];
}

/** A table of some keys of each answer's records. The keys are promises, like those of JSON. */
export function tableOf<Answer, const Column extends string>(
  answers: OneOrMany<Answer>,
  head: readonly Column[],
  recordsOf: (answer: Answer) => readonly Partial<Record<NoInfer<Column>, Cell>>[],
): Table {
  const rowsOf = (answer: Answer): Cell[][] =>
    recordsOf(answer).map((record) => head.map((name) => record[name] ?? null));
  return { head, rows: showEach(answers, rowsOf).flat() };
}

/** A line, a table, or several in turn. `false` and `undefined` leave nothing. */
export type Text = string | Table | false | undefined | readonly Text[];

export function checkTable(table: Table): Table {
  for (const name of checkArray("a table's head", table?.head))
    checkString("a column's name", name);
  for (const row of checkArray("a table's rows", table.rows)) {
    for (const cell of checkArray("a row", row)) {
      if (["string", "number", "boolean"].includes(typeof (cell ?? ""))) continue;
      throw invalidArgument("a cell", "text, a number, true, false or null", cell);
    }
  }
  return table;
}

export function partsOf(text: Text): (string | Table)[] {
  if (Array.isArray(text)) return text.flatMap(partsOf);
  if (text === false || text === undefined) return [];
  return [typeof text === "string" ? text : checkTable(text as Table)];
}

/** A number, a mate such as `#-2` or an error such as `±0.5%`, perhaps with a mark, an interval or a year. */
const LOOKS_NUMERIC = /^[#±]?[-+]?[\d,.]*(e[-+]?\d+)?[%*]?( \((.+ to .+|\d+)\))?$/;

export function formatCell(cell: Cell): string {
  if (typeof cell !== "number") return printable(String(cell ?? "-"));
  return formatNumber(cell, Number.isInteger(cell) ? 0 : 2);
}

/** Whether a column is set flush right. */
export function isNumeric({ rows }: Table, column: number): boolean {
  return rows.every((row) => typeof row[column] !== "string" || LOOKS_NUMERIC.test(row[column]));
}

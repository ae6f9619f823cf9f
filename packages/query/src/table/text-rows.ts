// Tables as lines of text.
import { printable } from "@plywise/core/internal/text";
import { checkGameTable, type GameTable, type Value } from "./game-table";

/** How one format spells a row. */
export interface RowSpelling {
  /** What stands before each column's value. */
  readonly before: readonly string[];
  readonly end: string;
  readonly missing: string;
  text(value: string): string;
}

/** Moves and names come again and again, and FENs hardly ever. */
const LONGEST_REMEMBERED = 12;
const MOST_REMEMBERED = 20_000;

function cellSpeller(before: string, { missing, text }: RowSpelling): (value: Value) => string {
  const remembered = new Map<Value, string>();
  let [last, cell]: [Value, string] = [null, before + missing];
  return (value) => {
    if (value === last) return cell;
    last = value;
    const isShort = typeof value !== "string" || value.length <= LONGEST_REMEMBERED;
    const known = isShort ? remembered.get(value) : undefined;
    cell = known ?? before + (typeof value === "string" ? text(value) : (value ?? missing));
    if (isShort && !known && remembered.size < MOST_REMEMBERED) remembered.set(value, cell);
    return cell;
  };
}

function linesOf(batch: Value[][], spellers: ((value: Value) => string)[], end: string): string {
  const lines = new Array<string>(batch[0]?.length ?? 0).fill("");
  for (const [column, spell] of spellers.entries()) {
    const values = batch[column] as Value[];
    for (let row = 0; row < lines.length; row++) lines[row] += spell(values[row] as Value);
  }
  lines.push("");
  return lines.join(end);
}

/** The lines of each batch, as one text. */
export async function* spellRows(table: GameTable, spelling: RowSpelling): AsyncGenerator<string> {
  const spellers = spelling.before.map((before) => cellSpeller(before, spelling));
  for await (const batch of table.batches) yield linesOf(batch, spellers, spelling.end);
}

/** A table as JSON Lines: an object for each row, in pieces of many lines. */
export function streamJsonLines(table: GameTable): AsyncGenerator<string> {
  const text = (value: string): string => printable(JSON.stringify(value));
  const { columns } = checkGameTable(table);
  const before = columns.map(({ name }, index) => `${index === 0 ? "{" : ","}${text(name)}:`);
  return spellRows(table, { before, end: "}\n", missing: "null", text });
}

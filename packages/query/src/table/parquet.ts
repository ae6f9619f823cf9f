import { ByteWriter, type ColumnSource, ParquetWriter, type SchemaElement } from "hyparquet-writer";
import { type ColumnType, checkGameTable, type GameTable, type Value } from "./game-table";

const TYPES: Record<ColumnType, Partial<SchemaElement>> = {
  integer: { type: "INT32" },
  number: { type: "DOUBLE" },
  text: { type: "BYTE_ARRAY", converted_type: "UTF8" },
  date: { type: "INT32", converted_type: "DATE" },
};

/** A group of rows is held in memory, and the description of each until the end of the file. */
const GROUP_ROWS = 64_000;
const MOST_INTEGER = 2 ** 31 - 1;

/** Such a column is faster to write. */
const NEVER_MISSING = ["game", "ply", "san", "uci", "fen", "fenBefore"];

/** FENs are ASCII and seldom repeat, and to encode them one by one takes ten times as long. */
function bytesOfFens(fens: string[]): Uint8Array[] {
  const bytes = new TextEncoder().encode(fens.join(""));
  let end = 0;
  return fens.map(({ length }) => {
    end += length;
    return bytes.subarray(end - length, end);
  });
}

function sourceOf({ name, type }: GameTable["columns"][number], values: Value[]): ColumnSource {
  // Readers skip groups by their least and greatest values, which pays only in a sorted column.
  const source = { name, data: values, statistics: name === "game" };
  if (name === "game" || name === "ply") return { ...source, encoding: "DELTA_BINARY_PACKED" };
  if (name === "fen" || name === "fenBefore")
    return { ...source, data: bytesOfFens(values as string[]), encoding: "PLAIN" };
  if (type === "date") return { ...source, data: values.map((day) => day && new Date(day)) };
  const isTooLarge = (value: Value): boolean => value !== null && Math.abs(+value) > MOST_INTEGER;
  if (type !== "integer" || !values.some(isTooLarge)) return source;
  return { ...source, data: values.map((value) => (isTooLarge(value) ? null : value)) };
}

/**
 * A table as the bytes of a Parquet file, in pieces.
 *
 * @example
 * ```ts
 * import { writeFile } from "node:fs/promises";
 * await writeFile("moves.parquet", streamParquet(tabulate(readGames("1. e4 *"), { rows: "moves" })));
 * ```
 */
export async function* streamParquet(table: GameTable): AsyncGenerator<Uint8Array> {
  const { columns, batches } = checkGameTable(table);
  const fields = columns.map(
    ({ name, type }): SchemaElement => ({
      name,
      repetition_type: NEVER_MISSING.includes(name) ? "REQUIRED" : "OPTIONAL",
      ...TYPES[type],
    }),
  );
  const writer = new ByteWriter();
  const schema = [{ name: "root", num_children: fields.length }, ...fields];
  const file = new ParquetWriter({ writer, schema });
  let group: Value[][][] = [];
  let rows = 0;

  function writeGroup(): void {
    const columnData = columns.map((column, index) =>
      sourceOf(column, ([] as Value[]).concat(...group.map((batch) => batch[index] ?? []))),
    );
    [group, rows] = [[], 0];
    file.write({ columnData, rowGroupSize: Number.MAX_SAFE_INTEGER, pageSize: 0 });
  }

  function takeBytes(): Uint8Array {
    const bytes = writer.getBytes().slice();
    writer.index = 0;
    return bytes;
  }

  for await (const batch of batches) {
    group.push(batch);
    rows += batch[0]?.length ?? 0;
    if (rows < GROUP_ROWS) continue;
    writeGroup();
    yield takeBytes();
  }
  writeGroup();
  file.finish();
  yield takeBytes();
}

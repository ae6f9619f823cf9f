import { extname } from "node:path";
import { replaceFile } from "@plywise/core/internal/files";
import { gameFilter, type PgnGame } from "@plywise/pgn";
import type { ColumnName, GameTable } from "@plywise/query/table";
import { counted } from "@plywise/report/text";
import { type Command, Option } from "commander";
import { addFilterOptions, criteriaOf, type FilterFlags } from "../filter-flags";
import { addGameInputOptions, FILES_HELP, type GameInputFlags, readGameFiles } from "../game-input";
import { untilInterrupted } from "../long-run";
import { addCommand, type CommonFlags, failAsUsage } from "../options";
import { print, printJson, warn, write } from "../output";
import { addOutputFile, STANDARD_STREAM } from "../output-files";
import { BYTE_ORDER_MARK } from "../report-files";

interface TableFlags extends CommonFlags, GameInputFlags, FilterFlags {
  rows: "games" | "moves";
  columns?: ColumnName[];
  out?: string;
}

const EXTENSIONS = [".parquet", ".csv", ".jsonl"];

/** Thrown so that an older file stays, once the reason has been given. */
const NOTHING_READ = Symbol("nothing read");

async function* textOf(table: GameTable, extension: string): AsyncGenerator<string> {
  if (extension === ".csv") yield* (await import("@plywise/report/csv")).streamCsv(table);
  else yield* (await import("@plywise/query/table")).streamJsonLines(table);
}

async function* fileOf(table: GameTable, extension: string): AsyncGenerator<string | Uint8Array> {
  if (extension === ".csv") yield BYTE_ORDER_MARK;
  if (extension === ".parquet") yield* (await import("@plywise/query/table")).streamParquet(table);
  else yield* textOf(table, extension);
}

async function writeTable(paths: string[], flags: TableFlags, command: Command): Promise<void> {
  const { rows, columns, out = STANDARD_STREAM, json } = flags;
  const isPrinted = out === STANDARD_STREAM;
  const extension = isPrinted ? (json ? ".jsonl" : ".csv") : extname(out).toLowerCase();
  if (!EXTENSIONS.includes(extension))
    command.error(`error: --out must end in ${EXTENSIONS.join(", ")}`);
  const filter = gameFilter(criteriaOf(flags, command));
  const written = { games: 0, rows: 0 };
  let signal: AbortSignal | undefined;

  async function* games(): AsyncGenerator<PgnGame> {
    const wanted = { filter, comments: rows === "moves", variations: false };
    for await (const game of readGameFiles(paths, flags, wanted)) {
      signal?.throwIfAborted();
      written.games++;
      written.rows += rows === "moves" ? game.moves.length : 1;
      yield game;
    }
    if (written.games > 0) return;
    if (process.exitCode) throw NOTHING_READ;
    warn("plywise: no game fits the filters");
  }

  try {
    const table = (await import("@plywise/query/table")).tabulate(games(), { rows, columns });
    if (isPrinted) {
      for await (const lines of textOf(table, extension)) await write(lines);
      return;
    }
    await untilInterrupted(
      (interruption) => {
        signal = interruption;
        return replaceFile(out, fileOf(table, extension));
      },
      () => `Stopped. ${out} has not been written.`,
    );
    if (json) await printJson({ ...written, columns: table.columns });
    else await print(`Wrote ${counted(written.rows, "row")} to ${out}.`);
  } catch (error) {
    if (error !== NOTHING_READ) failAsUsage(error, command);
  }
}

export function addTableCommand(program: Command): void {
  const command = addCommand(
    program,
    "table",
    "Write a row for each game or move, as Parquet, CSV or JSON Lines.",
    [
      "plywise table games.pgn --out games.csv",
      "plywise table lichess.pgn.zst --rows moves --out moves.parquet",
      "plywise table games.pgn --rows moves --columns fen,result,tag:Termination --out moves.jsonl",
    ],
  )
    .argument("<files...>", FILES_HELP)
    .addOption(
      new Option("--rows <kind>", "what a row is").choices(["games", "moves"]).default("games"),
    )
    .option(
      "--columns <list>",
      "with commas between. Games have file, event, site, date, year, round, white, black, " +
        "whiteElo, blackElo, result, timeControl, speed, eco, opening, plies, ending, finalFen " +
        "and tag:NAME. Moves also have uci, moveNumber, color, fen, fenBefore, clock, spent, " +
        "centipawns and mate",
      (list: string, earlier: string[] = []) => [...earlier, ...list.trim().split(/[\s,]+/)],
    );
  const outHelp = `a ${EXTENSIONS.join(", ")} file (default: print CSV, or JSON Lines with --json)`;
  addOutputFile(command, "--out <file>", outHelp, "a table");
  addFilterOptions(addGameInputOptions(command)).action(writeTable);
}

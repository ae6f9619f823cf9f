import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { parseGames } from "@plywise/pgn";
import { scratchFolder } from "@plywise/tooling/scratch";
import { afterAll, expect, test } from "vitest";
import { replayInChessops } from "../../test/chessops-search";
import { randomPgn } from "../../test/random-pgn";
import { COLUMNS, streamJsonLines, streamParquet, tabulate } from "../table";

const folder = scratchFolder(afterAll);
const duckdb = await (await DuckDBInstance.create()).connect();
const ask = async (sql) => (await duckdb.runAndReadAll(sql)).getRowsJson();

async function written(name, pieces) {
  await writeFile(join(folder, name), pieces);
  return `'${join(folder, name)}'`;
}

async function rowsOf(games, options) {
  let text = "";
  for await (const lines of streamJsonLines(tabulate(games, options))) text += lines;
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

async function columnOf(pgn, column) {
  return (await rowsOf(parseGames(pgn), { rows: "moves", columns: [column] })).map(
    (row) => row[column],
  );
}

test.for([
  ["moves.parquet", streamParquet],
  ["moves.jsonl", streamJsonLines],
])("DuckDB reads in %s the moves and positions of chessops", async ([name, stream]) => {
  const pgn = randomPgn(80);
  const table = tabulate(parseGames(pgn), {
    rows: "moves",
    columns: ["uci", "fen", "fenBefore", "result"],
  });
  const expected = replayInChessops(pgn).flatMap(({ sans, ucis, fens, tags }, game) =>
    sans.map((san, ply) =>
      [game + 1, ply + 1, san, ucis[ply], fens[ply + 1], fens[ply], tags.Result].join(),
    ),
  );
  const rows = await ask(`select * from ${await written(name, stream(table))}`);
  expect(rows.map(String)).toEqual(expected);
});

const GAME = `[Event "Café"]
[Site "?"]
[Date "1972.07.11"]
[White "Ann"]
[WhiteElo "2785"]
[BlackElo "?"]
[TimeControl "180+2"]
[Result "0-1"]

1. f3 {[%clk 0:03:00] [%eval -0.5]} e5 {[%clk 0:02:59.9]} 2. g4 {[%clk 0:02:50] [%eval #-1]} Qh4# {[%clk 0:03:00.1]} 0-1

`;

test("Parquet has every column with its type", async () => {
  const table = tabulate(parseGames(GAME), {
    rows: "moves",
    columns: [...COLUMNS.moves, "tag:White"],
  });
  const file = await written("all.parquet", streamParquet(table));
  const [row] = await ask(`select * from ${file} where ply = 3`);
  const described = (await ask(`describe ${file}`)).map(([name, type], at) => [
    name,
    `${type} ${row[at]}`,
  ]);
  expect(Object.fromEntries(described)).toEqual({
    game: "INTEGER 1",
    ply: "INTEGER 3",
    san: "VARCHAR g4",
    uci: "VARCHAR g2g4",
    moveNumber: "INTEGER 2",
    color: "VARCHAR white",
    fen: "VARCHAR rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2",
    fenBefore: "VARCHAR rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2",
    clock: "DOUBLE 170",
    spent: "DOUBLE 12",
    centipawns: "DOUBLE null",
    mate: "INTEGER -1",
    file: "VARCHAR null",
    event: "VARCHAR Café",
    site: "VARCHAR null",
    date: "DATE 1972-07-11",
    year: "INTEGER 1972",
    round: "VARCHAR null",
    white: "VARCHAR Ann",
    black: "VARCHAR null",
    whiteElo: "INTEGER 2785",
    blackElo: "INTEGER null",
    result: "VARCHAR 0-1",
    timeControl: "VARCHAR 180+2",
    speed: "VARCHAR blitz",
    eco: "VARCHAR A00",
    opening: "VARCHAR Barnes Opening: Fool's Mate",
    plies: "INTEGER 4",
    ending: "VARCHAR checkmate",
    finalFen: "VARCHAR rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
    "tag:White": "VARCHAR Ann",
  });
});

test("Parquet files of many groups of rows, and of none, are whole", async () => {
  for (const copies of [40_000, 0]) {
    const games = Array(copies).fill(parseGames(GAME)[0]);
    const file = await written(
      "long.parquet",
      streamParquet(tabulate(games, { rows: "moves", columns: ["clock"] })),
    );
    const [row] = await ask(
      `select count(*), count(distinct game), round(coalesce(sum(clock), 0)) from ${file}`,
    );
    expect(row.map(Number)).toEqual([4 * copies, copies, 710 * copies]);
  }
});

test("a game keeps its number when others are left out, and files follow each other", async () => {
  const games = ["a", "b"].flatMap((file) =>
    parseGames(`1. e4 1-0\n\n${GAME}`, { file, filter: { result: "0-1" } }),
  );
  expect(await rowsOf(games, { columns: ["file"] })).toEqual([
    { game: 2, file: "a" },
    { game: 4, file: "b" },
  ]);
});

test.for(["1972.07.??", "1972.02.30"])("%s has a year, but is no date", async (date) => {
  const rows = await rowsOf(parseGames(`[Date "${date}"]\n\n*`), { columns: ["date", "year"] });
  expect(rows).toEqual([{ game: 1, date: null, year: 1972 }]);
});

test.for([
  ["an increment", '[TimeControl "180+2"]', [180, 179.9, 170, 180.1, 171, 195], [12, 1.8, 1, null]],
  [
    "a new period",
    '[TimeControl "2/7200:3600"]',
    [7000, 7100, 10500, 10700, 10400, 10690],
    [100, 0, 100, 10],
  ],
  [
    "Lichess's berserk",
    '[TimeControl "180+2"][Site "https://lichess.org/x"]',
    [90, 180, 89, 179, 85, 181],
    [1, 3, 4, 0],
  ],
  ["no time control", "", [90, 180, 89, 179, 85, 181], [null, null, null, null]],
])("the time spent follows from the clocks, with %s", async ([, tags, clocks, spent]) => {
  const moves = "e4 e5 Nf3 Nf6 Nc3 Nc6"
    .split(" ")
    .map((san, ply) => `${san} {[%clk ${clocks[ply]}]}`);
  expect(await columnOf(`${tags}\n\n${moves.join(" ")} Bb5 {[%emt 7]} *`, "spent")).toEqual([
    null,
    null,
    ...spent,
    7,
  ]);
});

test("set-ups, null moves and Chess960 have their numbers and their UCI", async () => {
  const pgn = '[FEN "4k3/8/8/8/8/8/8/4K2R b K - 0 9"]\n\n9... -- 10. O-O *';
  expect(await columnOf(pgn, "moveNumber")).toEqual([9, 10]);
  expect(await columnOf(pgn, "color")).toEqual(["black", "white"]);
  expect(await columnOf(pgn, "uci")).toEqual(["0000", "e1g1"]);
  expect(await columnOf(`[Variant "Chess960"]\n${pgn.replace("4K2R", "4KR2")}`, "uci")).toEqual([
    "0000",
    "e1f1",
  ]);
});

test("a move's column is refused for games", () => {
  expect(() => tabulate([], { columns: ["san"] })).toThrow(
    "a column of games must be one of game, file",
  );
});

test("a tag's column is found whatever the capitals, as its filter is", async () => {
  const games = parseGames('[Termination "Normal"]\n\n1. e4 *');
  const batches = [];
  for await (const batch of tabulate(games, { columns: ["tag:termination"] }).batches)
    batches.push(batch);
  expect(batches).toEqual([[[1], ["Normal"]]]);
});

test("a rating too large for its column is none", async () => {
  const games = parseGames('[WhiteElo "27855555555"]\n[BlackElo "2660"]\n\n1. e4 *');
  const rows = await rowsOf(games, { columns: ["whiteElo", "blackElo"] });
  expect(rows).toEqual([{ game: 1, whiteElo: null, blackElo: 2660 }]);
});

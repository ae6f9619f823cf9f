// What is made of a game's tags and comments: time controls, dates, clocks, drawings, trees and tables.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { GameTree, gameFilter, type PgnGame, readGames, timeControlOf } from "@plywise/pgn";
import { countGames } from "@plywise/query";
import { COLUMNS, type ColumnName, streamParquet, tabulate } from "@plywise/query/table";
import { assertFinite, type FuzzTarget } from "../fuzzing";
import { oneOf } from "../mutations";
import { fixturesIn, PGN_WORDS, readAll } from "../pgn-fuzzing";
import type { Picker } from "../random-games";

const MOVES =
  "{[%eval 0.2] [%csl Ge4,Rd5]} 1. e4 {[%clk 1:30:00] [%cal Ge2e4,Bg1f3] Best.} e5 {[%emt 0:00:02.5]} " +
  "({[%cal Yc7c5]} 1... c5 {[%eval #-3,20]}) 2. Nf3 {[%clk 1:29:41.3] [%eval 17,23]} Nc6 {[%clk 89:00]} 1-0";

const annotated = ["90+30", "40/7200:20/3600:900+30", "G/30", "1/86400", "90'+30\"", "-"].map(
  (control) =>
    `[Event "Blitz 5'"]\n[Site "lichess.org/broadcast/"]\n[Date "1972.07.11"]\n[WhiteElo "2785"]\n` +
    `[BlackElo "2660"]\n[TimeControl "${control}"]\n\n${MOVES}\n`,
);

const fits = gameFilter({ since: "1970", blitz: "exclude", timeControl: "classical" });

function checkTree(game: PgnGame): void {
  const tree = new GameTree(game);
  assert(tree.end.equals(game.end));
  assert.equal(new GameTree(JSON.parse(JSON.stringify(tree))).toPgn(), tree.toPgn());
}

/** A search reads tags on demand, and a table reads them all. */
async function checkGroups(input: Buffer, games: PgnGame[], by: "speed" | "year"): Promise<void> {
  const expected = new Map<unknown, number>();
  for await (const [, values = []] of tabulate(games, { columns: [by] }).batches) {
    for (const key of values.map((value) => value && `${value}`))
      expected.set(key, (expected.get(key) ?? 0) + 1);
  }
  const reading = { keepLegal: true, onBadGame() {}, onBadFile() {} };
  const { groups } = await countGames(input, {}, { ...reading, by });
  assert.deepEqual(new Map(groups.map(({ key, games }) => [key, games])), expected);
}

async function checkTable(games: PgnGame[], rows: "games" | "moves"): Promise<void> {
  const options = { rows, columns: COLUMNS[rows] as ColumnName[] };
  for await (const batch of tabulate(games, options).batches) assertFinite(batch);
  for await (const _ of streamParquet(tabulate(games, options)));
}

export default {
  seeds: [...annotated, ...fixturesIn("field-cases").map((url) => readFileSync(url))],
  words: [...PGN_WORDS, ..."+/:,", "[%cal ", "[%csl ", "Ga1h8", "min", "??", "UTCDate", "0/0"],
  quickCases: 40,
  async run(input: Buffer, pick: Picker): Promise<void> {
    const { games } = await readAll((handlers) =>
      readGames(input, { ...handlers, keepLegal: true }),
    );
    for (const game of games) {
      assert.doesNotThrow(() => assertFinite([timeControlOf(game), fits(game)]));
      assert.doesNotThrow(() => checkTree(game));
    }
    await assert.doesNotReject(
      pick(4)
        ? checkTable(games, oneOf(pick, ["games", "moves"]))
        : checkGroups(input, games, oneOf(pick, ["speed", "year"])),
    );
  },
} satisfies FuzzTarget;

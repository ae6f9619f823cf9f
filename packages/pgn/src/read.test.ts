import { Readable } from "node:stream";
import { thrownBy } from "@plywise/tooling/testing";
import { describe, expect, test } from "vitest";
import { readAll, sansOf } from "../test/support";
import { parseGames, positionsOf, readGames, readTags } from "./index";

const TWO_GAMES = '[White "😀"]\n\n1. e4 e5 1-0\n\n[White "B"]\n\n1. d4 *\n';
const BAD_GAME = '[White "Bad"]\n\n1. e5 *\n\n';
const ANNOTATED =
  "{Intro} 1. e4! $14 {First\n  line.\r\n\r\nSecond.} ({or} 1. d4 d5 (1... Nf6?) 2. c4) (1. c4) {back} " +
  "1... d5 ; rest of line\n2. exd5 1-0 {Black resigns}\n{Not ours}";

describe("sources", () => {
  const bytes = new TextEncoder().encode(TWO_GAMES);
  test.each([
    ["a string", () => TWO_GAMES],
    ["bytes", () => bytes],
    ["an ArrayBuffer", () => bytes.buffer],
    ["a Blob", () => new Blob([bytes])],
    ["a web stream", () => new Blob([bytes]).stream()],
    ["a Node stream", () => Readable.from([Buffer.from(bytes)])],
    ["strings cut within a surrogate pair", () => TWO_GAMES.split("")],
    [
      "one buffer that is filled again and again",
      async function* () {
        const buffer = new Uint8Array(3);
        for (let at = 0; at < bytes.length; at += 3) {
          buffer.fill(32).set(bytes.subarray(at, at + 3));
          yield buffer;
        }
      },
    ],
  ])("%s", async (_, source) => {
    const { games } = await readAll(source());
    expect(games.map((game) => `${game.tags.White} ${sansOf(game)}`)).toEqual(["😀 e4 e5", "B d4"]);
  });

  test("a game is delivered as soon as its line has ended, and the source is then let go", async () => {
    const stream = new Readable({ read() {} });
    stream.push("1. e4 e5 1-0\n");
    for await (const game of readGames(stream)) {
      expect(sansOf(game)).toBe("e4 e5");
      break;
    }
    expect(stream.destroyed).toBe(true);
  });

  test("two readers can take turns", async () => {
    const [a, b] = [readGames(TWO_GAMES), readGames("1. c4 * 1. f4 *")];
    const lines = [];
    for (const reader of [a, b, a, b]) lines.push(sansOf((await reader.next()).value));
    expect(lines).toEqual(["e4 e5", "c4", "d4", "f4"]);
  });

  test.each([
    [7, {}],
    [[7], {}],
    ["1. e4", null],
    ["1. e4", { language: "xx" }],
    ["1. e4", { encoding: "xx" }],
    ["1. e4", { onBadGame: true }],
  ])("%j with %j is refused", async (source, options) => {
    await expect(readGames(source, options).next()).rejects.toMatchObject({
      code: "invalid-argument",
    });
  });
});

test("a game has its whole tree", () => {
  expect(parseGames(ANNOTATED)).toMatchObject([
    {
      comments: ["Intro"],
      result: "1-0",
      moves: [
        {
          san: "e4",
          nags: [1, 14],
          comments: ["First line.\n\nSecond.", "back"],
          variations: [
            {
              comments: ["or"],
              moves: [
                { san: "d4" },
                { san: "d5", variations: [{ moves: [{ san: "Nf6", nags: [2] }] }] },
                { san: "c4" },
              ],
            },
            { moves: [{ san: "c4" }] },
          ],
        },
        { san: "d5", comments: ["rest of line"] },
        { move: { from: "e4", to: "d5", captured: "pawn" }, comments: ["Black resigns"] },
      ],
    },
  ]);
});

test("comments and variations can be left out", () => {
  const [game] = parseGames(`1. e4 {a} (1. Ke3 (1. d4)) e5 *`, {
    comments: false,
    variations: false,
  });
  expect(game).toMatchObject({
    warnings: [],
    moves: [{ comments: [], variations: [] }, { san: "e5" }],
  });
});

test.each([
  ["[%clk 1:02:03]", { clockSeconds: 3723 }],
  ["[%clk\n0:02:59.9]", { clockSeconds: 179.9 }],
  ["[%clk 2:05][%emt 0:00:07]", { clockSeconds: 125, elapsedSeconds: 7 }],
  ["[%emt 1.25]", { elapsedSeconds: 1.25 }],
  ["[%eval +0.29]", { evaluation: { centipawns: 29 } }],
  ["[%eval -0.00]", { evaluation: { centipawns: 0 } }],
  ["[%eval -2]", { evaluation: { centipawns: -200 } }],
  ["[%eval 0.17,23]", { evaluation: { centipawns: 17, depth: 23 } }],
  ["[%eval -17,23]", { evaluation: { centipawns: -17, depth: 23 } }],
  ["[%eval #-3]", { evaluation: { mate: -3 } }],
  ["[%eval \r\n-#3]", { evaluation: { mate: -3 } }],
  ["[%eval +#12]", { evaluation: { mate: 12 } }],
  ["[%eval [%eval #1] 0.2]", { comments: ["[%eval [%eval #1] 0.2]"] }],
  ["Oops :-[ [%clk 0:00:01]", { clockSeconds: 1, comments: ["Oops :-["] }],
  ["a [%clk 0:00:01] b [%cal Ge2e4]", { clockSeconds: 1, comments: ["a b [%cal Ge2e4]"] }],
  ["[%eval soon]", { evaluation: undefined, comments: ["[%eval soon]"] }],
])("the comment %j", (comment, fields) => {
  expect(parseGames(`1. e4 {${comment}} *`)[0].moves[0]).toMatchObject({ comments: [], ...fields });
});

test("without a handler, a bad game is thrown after the games before it", async () => {
  const games = readGames(TWO_GAMES + BAD_GAME, { file: "a.pgn" });
  await games.next();
  await games.next();
  await expect(games.next()).rejects.toThrow(/^a.pgn:10: game 3: "e5" is illegal/);
  expect(thrownBy(() => parseGames(""))).toMatchObject({ code: "no-games" });
});

test("readTags and a filter play no moves", async () => {
  const headers = await readAll(BAD_GAME + TWO_GAMES, {}, readTags);
  expect(headers.errors).toEqual([]);
  expect(headers.games[0]).toEqual({
    tags: { White: "Bad" },
    result: "*",
    place: { line: 1, game: 1 },
  });
  const filter = ({ tags }) => tags.White === "B";
  expect(parseGames(BAD_GAME + TWO_GAMES, { filter }).map(sansOf)).toEqual(["d4"]);
});

test("positionsOf gives the position before each move, and the last", () => {
  const [game] = parseGames("1. e4 -- *");
  expect(positionsOf(game).map(String)).toEqual([
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2",
  ]);
});

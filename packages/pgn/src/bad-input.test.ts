import { thrownBy } from "@plywise/tooling/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inChunks, readAll, readAtEveryByte, sansOf, snapshot } from "../test/support";
import { formatGame, parseGames, readTags } from "./index";

const GOOD = '[Event "Good"]\n[Site "?"]\n\n1. d4 {fine} d5 *\n\n';
const HEAD = '[Event "Bad"]\n[Site "?"]\n\n';

test("a cut before a tag's last bracket does not begin another game", async () => {
  const pgn = '[Event "a"]\n[Site "b"]\n{c}\n[Round "1"]\n[Site "[Round"]\n\n1. e4 *';
  const { games } = await readAtEveryByte(pgn);
  expect(games.map(sansOf)).toEqual(["e4"]);
});

describe("a bad game is named, and its neighbours are read", () => {
  test.each([
    ["1. e4 e5\n2. Ke3 Nf9 *", "illegal-move", 10, "Ke3"],
    ["1. e4 e5 2. ♔e3+ *", "illegal-move", 9, "♔e3+"],
    ["1. e4 e5 2. Qh5 Nc6 3. Qxf7+ -- *", "illegal-move", 9, "--"],
    ["1. d4 d5 2. Nf3 Nf6 3. ♘d2 *", "ambiguous-move", 9, "♘d2"],
    ["1. e4 e5 2. Xf3 *", "malformed-move", 9, "Xf3"],
    ["1. e4 e5 2. N f3 *", "malformed-move", 9, "N"],
    ["1. e4 e5 2. Кf3 *", "malformed-move", 9, "Кf3"],
    ["1. e2-e9 *", "malformed-move", 9, "e2-e9"],
    ["1. e4 - e5 *", "malformed-move", 9, "-"],
    ["1. e4 a remark} e5 *", "malformed-move", 9, "a"],
    ["1. e4 $ e5 *", "malformed-move", 9, "$"],
    ["1. e4\n{open e5 *", "unclosed-comment", 10, "{"],
    ["1. e4\n(1. d4 (1. c4) e5 *", "unbalanced-variation", 10, "("],
    ["1. e4) e5 *", "unbalanced-variation", 9, ")"],
    ['[White "Unclosed\n[Black "B"]\n\n1. e4 *', "malformed-tag", 9, '[White "Unclosed'],
    ['[Variant "Crazyhouse"]\n[FEN "8/8[] w"]\n1. N@f3 *', "unsupported-variant", 9, "Crazyhouse"],
    ['\n[fen "8/8 w"]\n1. e4 *', "malformed-fen", 10, "8/8 w"],
  ])("%j", async (text, code, line, token) => {
    const pgn = `${GOOD}${HEAD}${text}\n\n${GOOD}`;
    const { games, errors } = await readAtEveryByte(pgn, { file: "a.pgn" });
    expect(errors).toMatchObject([{ code, place: { file: "a.pgn", line, game: 2, token } }]);
    expect(games.map((game) => `${game.place.game} ${sansOf(game)}`)).toEqual([
      "1 d4 d5",
      "3 d4 d5",
    ]);
  });

  test.each(["<html><body>\nNot found\n</body></html>\n", "\x89PNG\x01\x02\n\x03\n"])(
    "%j",
    async (text) => {
      const { games, errors } = await readAtEveryByte(`${GOOD}${text}${GOOD}`);
      expect([games.length, errors.map(({ code }) => code)]).toEqual([2, ["not-pgn"]]);
    },
  );

  test.each([
    "1. e4 {open\n\n",
    "1. e4 (1. d4 d5 *\n\n",
    "1. e4 e5 2. Nf9 *\n",
    "5. e4 e5 *\n",
    "1. Nf9 e5 *\n",
  ])("without tags: %j", async (text) => {
    const { games, errors } = await readAtEveryByte(`${text}1. d4 {fine} d5 *`);
    expect([games.map(sansOf), errors.length]).toEqual([["d4 d5"], 1]);
  });

  test("an unclosed comment does not swallow a large file without braces", async () => {
    const rest = '[Event "Good"]\n\n1. d4 d5 *\n\n'.repeat(50_000);
    const { games, errors } = await readAll(`${HEAD}1. e4 {open\n\n${rest}}`, {}, readTags);
    expect([games.length, errors.map(({ code }) => code)]).toEqual([50_000, ["unclosed-comment"]]);
  });
});

test.each([
  "[Ev",
  '[Event "a',
  '[Event "a"]\n[White',
  `${HEAD}1. e4 e`,
  `${HEAD}1. e4 e5 2.`,
  `${HEAD}1. e4 1/2-`,
  `${HEAD}1. e4 O-`,
])("the file ends in %j", async (text) => {
  const { games, errors } = await readAtEveryByte(GOOD + text);
  expect([games.length, errors.map(({ code }) => code)]).toEqual([1, ["truncated-game"]]);
});

test.each([
  ["1. e4 e5 2. Sf3 Sc6 *", "Sf3", ["de"]],
  ["1. e4 e5 2. Cf3 Cc6 3. Fb5 *", "Cf3", ["fr"]],
  ["1. e4 e5 2. Re2 d6 3. Cf3 Ag4 *", "Re2", ["es", "it"]],
  ["1. e4 e5 2. Pf3 Pc6 3. Lb5 *", "Pf3", ["nl"]],
  ["1. e4 e5 2. Pf3 Pc6 *", "Pf3", ["nl"]],
])("%s suggests its language", (pgn, token, languages) => {
  const error = thrownBy(() => parseGames(pgn));
  expect(error).toMatchObject({ place: { token }, details: { languages } });
  expect(error.message).toContain(`language: ${languages[0]}`);
});

test("a bad move in a variation costs only the rest of it, which is kept as a comment", () => {
  const [game] = parseGames("(1. c4) 1. e4 (1. d4 d5\n2. Ke3 {why} Nf6 (2... e6)) (1. Zz9) e5 *");
  expect(sansOf(game)).toBe("e4 e5");
  expect(game.comments).toEqual(["(1. c4)"]);
  expect(game.moves[0].variations.map(sansOf)).toEqual(["d4 d5"]);
  expect(game.moves[0].variations[0].moves[1].comments).toEqual(["Ke3 why Nf6 (2... e6)"]);
  expect(game.moves[0].comments).toEqual(["Zz9"]);
  expect(game.warnings.map(({ code, place }) => `${place.line} ${code}`)).toEqual([
    "1 unbalanced-variation",
    "2 illegal-move",
    "2 malformed-move",
  ]);
});

test.each([
  ["", /no games: the input is empty/],
  ["\ufeff \r\n", /no games/],
  ["Dear all,\n1. Bring a clock.\n2. Be on time.\n", /no games/],
  ['{"error": {"code": 404}}', /no games/],
  ["[settings]\ncolor=1\n", /no games/],
  ["games.pgn", /fromFiles/],
  ['\n <!doctype HTML>\n<pre>[Event "a"]\n1. e4 *</pre>', /HTML/],
  ["\0".repeat(100), /binary/],
  ["\x7fELF\x02\x01\x01\0\n\x01\n\x02", /binary/],
  ["\x1f\x8b\x08\0\0\0\0\0\0\x03", /compressed/],
  ["\xfd7zXZ\0\0\x04\x01", /xz/],
  [`${"games.pgn".padEnd(257, "\0")}ustar\0`, /tar archive/],
])("%j gets one message", async (text, message) => {
  const { games, errors } = await readAtEveryByte(
    Buffer.from(text, text.startsWith("\ufeff") ? "utf8" : "latin1"),
  );
  expect([games, errors.length]).toEqual([[], 1]);
  expect(errors[0].message).toMatch(message);
});

describe("limits", () => {
  const nested = (depth) => `1. e4 ${"(1. d4 ".repeat(depth)}${")".repeat(depth)} *`;
  const tags = (count) => Array.from({ length: count }, (_, n) => `[T${n} "x"]\n`).join("");

  test.each([
    ["bytes", (over) => `1. e4 {${"x".repeat(2 ** 24 - 100 + over * 200)}} *`],
    ["bytes", (over) => `[White "${"x".repeat(2 ** 16 - 20 + over * 40)}"]\n[Black "B"]\n1. e4 *`],
    ["tags", (over) => `${tags(998 + over)}1. e4 *`],
    ["plies", (over) => `${"-- ".repeat(100_000 + over)}*`],
    ["plies", (over) => `${"Nf3 Nf6 Ng1 Ng8 ".repeat(25_000)}${over ? "Nf3 " : ""}*`],
    ["annotations", (over) => `1. e4 ${"{}".repeat(999_999 + over)} *`],
    ["levels", (over) => nested(1000 + over)],
  ])("of %s", async (unit, text) => {
    const within = await readAll(`${HEAD}${text(0)}\n\n${GOOD}`);
    expect([within.games.length, within.errors]).toEqual([2, []]);
    const { games, errors } = await readAll(`${HEAD}${text(1)}\n\n${GOOD}`);
    expect(games.map(({ place }) => place.game)).toEqual([2]);
    expect(errors).toMatchObject([
      { code: "limit-exceeded", reason: expect.stringContaining(unit) },
    ]);
  });

  test("the deepest nesting can be written", () => {
    expect(parseGames(formatGame(parseGames(nested(1000))[0]))).toHaveLength(1);
  });

  test("an endless line is refused without waiting for its end", async () => {
    const chunk = Buffer.alloc(2 ** 20, "x");
    let taken = 0;
    function* endless() {
      for (; ; taken++) yield chunk;
    }
    await expect(readTags(endless()).next()).rejects.toMatchObject({ code: "limit-exceeded" });
    expect(taken).toBeLessThan(20);
  });
});

test("any jumble of PGN's parts reads alike in any chunks, and what is read can be written", async () => {
  const part = fc.constantFrom(
    ...'e4 e5 d4 d5 Nf3 Nc6 O-O -- 1. 2. 1... 1-0 1/2 * ( ) { } ; % $1 !? + = N ♘ – [ ] " \\ [%clk \0 \ufeff'.split(
      " ",
    ),
    ...[
      " ",
      " ",
      " ",
      "\n",
      "\n\n",
      "\r\n",
      "1. e4 ",
      '[Event "a"]\n',
      '[White "b"]',
      "{[%eval 0.5]}",
      "(1. d4) ",
    ],
  );
  const jumbles = fc.array(part, { maxLength: 30, size: "max" }).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(jumbles, fc.integer({ min: 1, max: 9 }), async (text, size) => {
      const whole = await readAll(text);
      expect(snapshot(await readAll(inChunks(Buffer.from(text), size)))).toBe(snapshot(whole));
      for (const game of whole.games) {
        expect(parseGames(formatGame(game)).map(sansOf)).toEqual([sansOf(game)]);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a line of many moves is a bad game and no title, whatever other words it has", async () => {
  const { errors } = await readAll(`${GOOD}My best win 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n\n${GOOD}`);
  expect(errors).toMatchObject([{ code: "malformed-move", place: { game: 2, token: "My" } }]);
});

test("a word is read alike, whatever words came before it", async () => {
  // At the end of a line the figurine is the N of a novelty.
  const games = ["Bc4♘\n", "Bc4♘ Bc5"].map((moves) => `[White "A"]\n1. e4 e5 2. ${moves} *\n`);
  const { errors } = await readAtEveryByte(games.join(""));
  expect(errors.map(({ place }) => place.token)).toEqual(["Bc4♘ Bc5"]);
});

test("a move before zeros is read alike, whether or not it was met before", async () => {
  const game = '[White "A"]\n1. e4 e5 2. Qh4\0\0\0\0\0\0 *\n';
  const { errors } = await readAtEveryByte(`${game}[White "B"]\n1. Qh4 *\n${game}`);
  expect(errors.map(({ place }) => place.token)).toEqual(["Qh4", "Qh4", "Qh4"]);
});

test("a move after a sign is named alike, whether or not it was met before", async () => {
  const { errors } = await readAtEveryByte('[White "A"]\n1. e.e5 *\n'.repeat(2));
  expect(errors.map(({ place }) => place.token)).toEqual(["e5", "e5"]);
});

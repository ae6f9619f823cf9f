// What the PGN standard of 1994 allows in import format and asks of export format, by its section numbers.
import { expect, test } from "vitest";
import { readAtEveryByte, sansOf } from "../test/support";
import { formatGame, parseGames } from "./index";

test.each([
  ["4.1, other white space", '[White "A"]\n1.\te4\ve5\f*'],
  ["5, a brace after a semicolon", '[White "A"]\n1. e4 ; { d5\ne5 *'],
  ["5, a semicolon in braces", '[White "A"]\n1. e4 { ; } e5 *'],
  ["5, a left brace in braces", '[White "A"]\n1. e4 { { } e5 { } *'],
  ["5, comments between tags", '[Black "B"] {x} ; y\n[White "A"]\n1. e4 e5 *'],
  ["6, escaped lines", '%x\n[White "A"]\n%[White "B"]\n1. e4\n% d5 {\ne5 *'],
  ["7, tokens that end themselves", '[White"A"]1.e4$1$0(1.d4(1.c4))1...e5*'],
  ["8.1, a tag over several lines", '[\nWhite\n"A"\n]\n1. e4 e5 *'],
  ["8.1, comments within a tag", '[{a} White {b} {c} "A" {d}]\n1. e4 e5 *'],
  ["8.1, a comment within a later tag", '[Black "B"]\n[White {b} "A"]\n1. e4 e5 *'],
  ["8.1, several tags on a line", '[Black "B"] [White "A"] 1. e4 e5 *'],
  ["8.2.2.1, numbers without periods, and superfluous ones", '[White "A"]\n1 1. e4 1 e5 2. *'],
  ["8.2.2, any periods, apart from the number", '[White "A"]\n1 . e4 1 ..... e5 *'],
])("%s", async (_, pgn) => {
  const { games, errors } = await readAtEveryByte(pgn);
  expect([games.map((game) => [game.tags.White, sansOf(game)]), errors]).toEqual([
    [["A", "e4 e5"]],
    [],
  ]);
});

test("7, a star ends its token, even before the next game's first move", async () => {
  const { games, errors } = await readAtEveryByte("1.e4 e5*1.d4 d5 *1.c4 *");
  expect([games.map(sansOf), errors]).toEqual([["e4 e5", "d4 d5", "c4"], []]);
});

test("8.2.3.8 and 10, each sign has the number of its NAG", () => {
  const nags = {
    ...{ "!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13 },
    ...{ "+=": 14, "⩲": 14, "=+": 15, "⩱": 15, "+/-": 16, "±": 16, "-/+": 17, "∓": 17 },
    ...{ "+-": 18, "-+": 19, "⨀": 22, "⟳": 32, "↑": 36, "→": 40, "=/∞": 44, "⇆": 132, "⨁": 138 },
  };
  const [game] = parseGames(`[White "A"]\n1. e4 ${Object.keys(nags).join(" ")} *`);
  expect(game.moves[0].nags).toEqual(Object.values(nags));
});

test("8.2.1, a line takes as many tokens as fit, even if the last is a move's number", () => {
  const moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(4).trim().split(" ");
  expect(formatGame({ moves })).toContain(
    "\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. Nf3 Nf6 8.\nNg1 Ng8 *\n",
  );
});

test("8.2.2.2, Black's move has no number after a comment that is not written", () => {
  expect(formatGame({ moves: [{ san: "e4", comments: [" "] }, "e5"] })).toContain("1. e4 e5 *");
});

test("9.7.1, SetUp is 1 only beside a FEN", () => {
  expect(formatGame({ tags: { SetUp: "1" }, moves: [] })).not.toContain("SetUp");
});

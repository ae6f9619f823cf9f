import { expect, test } from "vitest";
import { HOSTILE_NAME, reportsOf, SHOWN_NAME } from "../../fixtures/reports";

const game = (year, moves) =>
  `[White "${HOSTILE_NAME}"]\n[Black "Tal"]\n[Event "<script>"]\n[Round "7"]\n[Date "${year}.??.??"]\n\n${moves} 0-1\n\n`;

test("champions draws ranks, careers, complexity and blunders, and a name stays text", () => {
  const input = game(1960, "1. f3 e5 2. g4 Qh4#") + game(1961, "1. e4 e5 2. Qg4 d6 3. a3 Bxg4");
  const search = "--engine builtin --depth 2 --threads 1 --first-move 1 --min-moves 1".split(" ");
  const { stdout, rows, texts, fens } = reportsOf(["champions", "-", ...search], { input });
  expect(stdout).toContain(SHOWN_NAME);
  expect(rows[0]).toMatch(/^name,rank,games,moves,blunders,.*,blundersPer1000,blundersPer1000Low,/);
  expect(rows[1]).toMatch(/^Tal,1,2,5,0,/);
  // Two blunders in five moves: one in two, and one in three.
  expect(rows[2]).toContain(`'${SHOWN_NAME},2,2,5,2,,,400,`);
  expect(texts("h3")).toEqual(
    expect.arrayContaining([
      "Blunders in 1,000 moves",
      SHOWN_NAME,
      "Each player's average error and complexity",
    ]),
  );
  expect(texts(".chart text")).toContain(SHOWN_NAME);
  expect(texts(".chart title")).toContain(SHOWN_NAME);
  expect(texts("h3")).toContain(`${SHOWN_NAME}: 2 blunders`);
  expect(texts("figcaption > span")).toContain("<script>, round 7, 1961");
  expect(texts("h2")).toContain("Best spans");
  expect(texts("td")).toContain("333.33 (1961)");
  expect(texts("td")).toContain(SHOWN_NAME);
  expect(
    texts("figcaption > b")
      .map((title) => title.split("??")[0])
      .sort(),
  ).toEqual(["2. g4", "3. a3"]);
  expect(fens).toContain("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2");
});

test("a game that is too short says which moves count, and gets no empty section", () => {
  const input = game(1960, "1. f3 e5 2. g4 Qh4#");
  const { texts } = reportsOf(["champions", "-", "--engine", "builtin"], { input });
  expect(texts("p").join(" ")).toMatch(
    /cannot say who.*Only moves 16 to 40 count\. These games have no such move.*A blunder loses 1\.25 pawns/,
  );
  expect(texts("h2")).toEqual(["The ranking"]);
});

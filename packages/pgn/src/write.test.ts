import { Game, Position } from "@plywise/movegen";
import { thrownBy } from "@plywise/tooling/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { treeOf } from "../test/support";
import { formatGame, parseGames } from "./index";

const movetextOf = (game) => formatGame(game).split("\n\n").slice(1).join("\n\n").trim();

test("writes the export format", () => {
  const [game] = parseGames(
    '[ECO "C20"][White "A \\"B\\" \\\\"]\n{Hi}1.e2e4!{[%clk 0:02:59.9]good[%eval .2]}(1.d4 d5(1...f5))e5 2.♘f3 Nc6 ½',
  );
  expect(formatGame(game)).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \\"B\\" \\\\"]
[Black "?"]
[Result "1/2-1/2"]
[ECO "C20"]

{ Hi } 1. e4 $1 { [%eval 0.20] [%clk 0:02:59.9] good } (1. d4 d5 (1... f5))
1... e5 2. Nf3 Nc6 1/2-1/2

`);
});

test("a changed copy of a game that was read is played again", () => {
  const [game] = parseGames("1. e4 (1. d4 d5) e5 2. Nf3 *");
  const [e4, e5, nf3] = game.moves;
  for (const changed of [
    { moves: [e4, nf3] },
    { moves: [e4, { ...e5, san: "e4" }] },
    { moves: [e4, { ...e5, variations: e4.variations }] },
    { start: game.end },
  ]) {
    expect(() => formatGame({ ...game, ...changed })).toThrow("is illegal");
  }
});

test.each([
  [0, "0:00:00"],
  [9999, "2:46:39"],
  [10_000, "2:46:40"],
  [0.0000005, "0:00:00.0000005"],
  [0.1 + 0.2, "0:00:00.3"],
  [59.9999999999, "0:01:00"],
  [360_000_000.1, "100000:00:00.1"],
])("a clock of %d seconds is %s, also the second time", (clockSeconds, clock) => {
  const moves = ["e4", "e5"].map((san) => ({ san, clockSeconds }));
  expect(movetextOf({ moves })).toBe(`1. e4 { [%clk ${clock}] } 1... e5 { [%clk ${clock}] } *`);
});

test("other tags are in ASCII order, and a NAG makes Black's move repeat its number", () => {
  const tags = { ply: "2", ECO: "C20", Annotator: "A", 960: "no" };
  expect(formatGame({ tags, moves: [{ san: "e4", nags: [1] }, "e5"] })).toContain(
    '[Result "*"]\n[960 "no"]\n[Annotator "A"]\n[ECO "C20"]\n[ply "2"]\n\n1. e4 $1 1... e5 *',
  );
});

test("any game is written: a Game, moves as objects, or a position alone", () => {
  const game = new Game();
  game.play("e4");
  expect(movetextOf(game)).toBe("1. e4 *");
  expect(movetextOf({ moves: [Position.initial().findMove("d4"), { from: "g8", to: "f6" }] })).toBe(
    "1. d4 Nf6 *",
  );
  expect(formatGame("4k3/8/8/8/8/8/4P3/4K3 b - - 3 20")).toContain('4K3 b - - 3 20"]');
});

test("any tag that was read can be written", () => {
  const [game] = parseGames('[White\u0083 "A"]\n\n1. e4 *');
  expect(parseGames(formatGame(game))[0].tags.White_).toBe("A");
});

test("a set-up gets the tags that lead back to it", () => {
  const start = Position.fromFen("4k3/8/8/8/8/8/4P3/4K3 b - - 3 20");
  expect(formatGame({ start, moves: ["Kd7", "e2e4"] })).toContain(
    `[FEN "${start}"]\n[SetUp "1"]\n\n20... Kd7 21. e4 *`,
  );
  const chess960 = formatGame({ start: Position.chess960(0), moves: [] });
  expect(parseGames(chess960)).toMatchObject([
    { tags: { Variant: "Chess960" }, start: Position.chess960(0) },
  ]);
  const moved = formatGame({ tags: { FEN: `${start}` }, start: Position.initial(), moves: ["e4"] });
  expect(moved).not.toContain("FEN");
});

test("a control character in the Result tag does not hide the outcome", () => {
  const [game] = parseGames('[Result "1-0\x9d"]\n\n1. e4 *');
  expect([game.result, parseGames(formatGame(game))[0].result]).toEqual(["1-0", "1-0"]);
});

test("users' text stays text", () => {
  const tags = { White: 'x"]\n[Result "1-0\x1b[2J' };
  const comments = [
    ":-{",
    "} 1... e5 {",
    `${"x".repeat(75)} %escape`,
    'a\n\n[Event "b"]',
    "bell\x07",
  ];
  const moves = ["e4", "e5", "d4", "d5", "c4"].map((san, ply) => ({
    san,
    comments: [comments[ply]],
  }));
  const text = formatGame({ tags, moves });
  expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(text).not.toMatch(/^%|^\[Event "b"/m);
  expect(parseGames(text)).toMatchObject([
    {
      result: "*",
      tags: { White: 'x"] [Result "1-0 [2J' },
      moves: comments.with(-1, "bell").map((comment) => ({ comments: [comment] })),
    },
  ]);
});

test.each([
  [{ moves: ["e5"] }, "illegal-move"],
  [{ moves: [{ san: "e4", variations: [{ moves: ["e5"] }] }] }, "illegal-move"],
  [{ moves: [{ san: "e4", variations: [{ moves: [] }] }] }, "invalid-argument"],
  [{ moves: [{ san: "e4", nags: ["1 e5"] }] }, "invalid-argument"],
  [{ moves: [{ san: "e4", clockSeconds: -1 }] }, "invalid-argument"],
  [{ moves: [{ san: "e4", evaluation: { mate: "}" } }] }, "invalid-argument"],
  [{ moves: [], tags: { 'a "b"] [c': "d" } }, "invalid-argument"],
  [{ moves: [], tags: { WhiteElo: 2000 } }, "invalid-argument"],
  [{ moves: [], result: "won" }, "invalid-argument"],
  [{}, "invalid-argument"],
])("%j is refused", (game, code) => {
  expect(thrownBy(() => formatGame(game))).toMatchObject({ code });
});

test("any tree reads back as it was written, in lines under 80 characters", () => {
  const word = fc.stringMatching(/^[a-z0-9%[\]();$"\\*é♘-]{1,12}$/);
  const comments = fc.array(
    fc.array(word, { minLength: 1, maxLength: 20 }).map((words) => words.join(" ")),
    { maxLength: 1 },
  );
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const lineAt = (depth) =>
    fc.record({
      comments,
      moves: fc.array(
        fc.record({
          choice: fc.nat(),
          nags: fc.array(fc.nat(255), { maxLength: 2 }),
          comments,
          clockSeconds: optional(fc.nat(1e6).map((tenths) => tenths / 10)),
          elapsedSeconds: optional(fc.nat(1e4)),
          evaluation: optional(
            fc.oneof(
              fc.record({ centipawns: fc.integer({ min: -9999, max: 9999 }), depth: fc.nat(99) }),
              fc.record({ mate: fc.integer({ min: -99, max: 99 }) }),
            ),
          ),
          variations: depth === 0 ? fc.constant([]) : fc.array(lineAt(depth - 1), { maxLength: 1 }),
        }),
        { minLength: 1, maxLength: 4 },
      ),
    });
  const played = ({ comments, moves }, start) => {
    let position = start;
    const playedMoves = moves.map(({ choice, variations, ...notes }) => {
      const before = position;
      const move = before.legalMoves()[choice % before.countLegalMoves()];
      position = before.play(move);
      return {
        ...notes,
        san: before.formatSan(move),
        variations: variations.map((line) => played(line, before)),
      };
    });
    return { comments, moves: playedMoves };
  };
  fc.assert(
    fc.property(lineAt(2), word, (line, White) => {
      const game = { ...played(line, Position.initial()), tags: { White } };
      const [read] = parseGames(formatGame(game));
      expect([read.tags.White, treeOf(read)]).toEqual([White, treeOf(game)]);
      expect(movetextOf(game)).not.toMatch(/.{80}/);
    }),
    { seed: 1, numRuns: 200 },
  );
});

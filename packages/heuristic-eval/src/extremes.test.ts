import { Game, Position } from "@plywise/movegen";
import { describe, expect, test } from "vitest";
import { candidateTree, evaluate, plyLadder, search, staticScore, WEIGHTS_NAMES } from "./index";

describe.each([
  ["218 moves", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"],
  ["nine queens a side", "qqqqq1rk/qqqq2nn/8/8/8/8/QQQQ2NN/QQQQQ1RK w"],
  ["a board of queens", "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w"],
])("with %s", (_, fen) => {
  const position = Position.fromFen(fen);

  test.each(WEIGHTS_NAMES)("the terms of %s add up to the score that is searched", (weights) => {
    expect(evaluate(position, { weights }).score).toBe(staticScore(position, { weights }));
  });

  test("every mate in one is found, and nothing else is taken for one", () => {
    const mates = position.legalMoves().filter((move) => position.play(move).isCheckmate());
    const { candidates } = search(position, { plies: 2, nodes: 100_000, candidates: 512 });
    expect(candidates.filter(({ mate }) => mate === 1)).toHaveLength(mates.length);
  });

  test("the lessons can be stopped", () => {
    const options = { shouldStop: () => true };
    expect(candidateTree(position, options).candidates).toHaveLength(3);
    expect(plyLadder(position, options).rungs[0].finished).toBe(true);
  });
});

test("material beyond the scores of mates is no mate", () => {
  const weights = { format: 1, name: "dear", terms: { queen: 3000, rook: 3000 } };
  const position = Position.fromFen("6rk/6pp/8/8/8/8/QQQQ4/QQQQQRRK w");
  const result = search(position, { plies: 1, moves: ["Kh2"], weights });
  expect(result).toMatchObject({ score: 30_000, mate: null });
  const richer = Position.fromFen("6bk/6pp/8/8/8/8/QQQQ4/QQQQQRRK w");
  expect(search(richer, { plies: 1, moves: ["Kh2"], weights }).mate).toBeNull();
});

test("after 5,000 moves without a capture or a pawn's move, only those avoid the draw", () => {
  const game = new Game(Position.fromFen("1n2k3/8/8/8/8/8/P7/QN2K3 w"));
  for (let ply = 0; ply < 10_000; ply++) game.play(["Nc3", "Nc6", "Nb1", "Nb8"][ply % 4]);
  const { candidates } = search(game, { plies: 3, candidates: 3 });
  expect(candidates.map(({ san, score }) => score > 0 && san).sort()).toEqual(["a3", "a4", false]);
});

import { thrownBy } from "@plywise/tooling/testing";
import { describe, expect, test } from "vitest";
import { explainChoice, explainLines, explainPosition, InlineEngine } from "../index";

const game = (text) => ({ moves: text.split(" ").filter(Boolean) });
const line = (text, score) => ({ ...score, line: text.split(" ") });
const SCHOLAR = game("e4 e5 Bc4 Nc6 Qh5");

test.each([
  [
    "rnbqk2r/ppp2ppp/5n2/4p1B1/4p3/3P1N2/PPP1BKPP/RN1Q3R w kq - 0 7",
    "Nxe5",
    "It allows Qd4+, forking the king and the knight on e5.",
    { allowed: [{ name: "fork", squares: ["d4", "f2", "e5"], ply: 0 }], missed: [] },
  ],
  [
    "r1b1k2r/pp1ppp1p/8/8/1n1P2n1/3BP3/PP1K1PPP/RNB4R w kq - 5 12",
    "f3",
    "It allows Nf2, forking the rook on h1 and the bishop on d3.",
    { allowed: [{ name: "fork", squares: ["f2", "h1", "d3"] }], missed: [] },
  ],
  [
    "7R/8/8/p7/P1p5/1k4rP/8/1K6 b - - 1 53",
    "c3",
    "It misses Rg1#, mate.",
    { best: "Rg1#", allowed: [], missed: [{ name: "mate", line: ["Rg1#"] }] },
  ],
  [
    SCHOLAR,
    "g6",
    "It stops the mate Qxf7# and attacks the queen on h5.",
    { allowed: [], missed: [], does: [{ name: "parries" }, { name: "attacks", squares: ["h5"] }] },
  ],
])("in %j a coach says of %s: %s", async (position, move, start, facts) => {
  const reasons = await explainChoice(position, move);
  expect(reasons.sentence.slice(0, start.length)).toBe(start);
  expect(reasons).toMatchObject({ move, ...facts });
});

describe("a sound move is told by what it does", () => {
  test.each([
    ["", "e4", "After e4, White has gained space in the centre with the pawn on e4."],
    ["e4 e5", "Nf3", "It attacks the pawn on e5 and develops the knight."],
    ["e4 e5 Nf3", "Nc6", "It defends the pawn on e5 and develops the knight."],
    ["e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6", "It trades the bishop for the knight on c6."],
    ["e4 e5 Nf3 Nc6 Bb5 a6", "Ba4", "It moves the attacked bishop away."],
    ["e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6", "It takes back on c6."],
    ["e4 e5 Bc4 Nc6", "Qf3", "It threatens the mate Qxf7#."],
    ["", "h3", "The engine expects h3."],
  ])("%s, %s", (moves, move, sentence) => {
    const played = line(move, { centipawns: 10 });
    expect(explainLines(game(moves), { played, best: played }).sentence).toBe(sentence);
  });
});

describe("a mistake, from given lines", () => {
  test.each([
    [
      "8/6p1/1p2kp2/1P5P/1r6/1R6/8/1K6 b",
      line("Rxb5 Rxb5 Kf7", { centipawns: -600 }),
      line("Rxb3+ Kc2 Rxb5", { centipawns: 900 }),
      "It misses Rxb3+, taking the undefended rook on b3. It also allows Rxb5, taking the undefended rook on b5.",
    ],
    [
      "k7/8/8/1Q6/8/8/8/4K3 w",
      line("Qb6", { centipawns: 0 }),
      line("Kd2 Ka7", { mate: 6 }),
      "It is stalemate. It misses Kd2, with mate in 6.",
    ],
    [
      "6k1/6p1/8/7Q/8/8/qrr5/6K1 w",
      line("Qh3 Rc1+", { centipawns: -900 }),
      line("Qe8+ Kh7 Qh5+ Kg8", { centipawns: 0 }),
      "It misses a perpetual check: Qe8+ Kh7 Qh5+ Kg8.",
    ],
    [
      { start: "r5k1/2p4p/p4Q1P/q2p4/8/3P4/5PP1/1r3RK1 b", moves: ["Rxf1+"] },
      line("Kh2 Qa1 Qxa1 Rxa1", { centipawns: -900 }),
      line("Kxf1 Qa1+ Qxa1", { centipawns: 900 }),
      "It misses Kxf1, which takes back on f1 and threatens the mate Qg7#. White wins a queen: Kxf1 Qa1+ Qxa1.",
    ],
    [
      game("e4 e5"),
      line("Ke2 Nf6", { centipawns: -100 }),
      line("Nf3 Nc6", { centipawns: 30 }),
      "The engine prefers Nf3 Nc6 to Ke2 Nf6.",
    ],
  ])("in %j", (position, played, best, sentence) => {
    expect(explainLines(position, { played, best }).sentence).toBe(sentence);
  });

  test("material that falls in both lines is not blamed on the move", () => {
    const lines = {
      played: line("Kf8 Nxa8", { centipawns: -400 }),
      best: line("Kd7 Nxa8", { centipawns: -300 }),
    };
    expect(explainLines("r3k3/2N5/8/8/8/8/P7/4K3 b", lines).allowed).toEqual([]);
  });

  test("a mate that nothing stops is named, and nobody blamed", () => {
    const played = line("Rxg8 Nf7#", { mate: -1 });
    expect(explainLines("5rQk/6pp/7N/8/8/8/8/K7 b", { played, best: played })).toMatchObject({
      allowed: [{ name: "smotheredMate" }],
      sentence: "It allows Nf7#, a smothered mate. No move holds.",
    });
  });

  test("an empty line is refused", () => {
    const best = line("e4", { centipawns: 0 });
    const played = { centipawns: 0, line: [] };
    expect(thrownBy(() => explainLines(game(""), { played, best })).message).toContain(
      "played.line",
    );
  });
});

test("a position's threat comes before the move that meets it", async () => {
  const { threats, motifs, sentence } = await explainPosition(SCHOLAR, { plies: 6 });
  expect([threats, motifs]).toEqual([
    [{ name: "mate", squares: ["f7", "e8"], ply: 0, line: ["Qxf7#"] }],
    [],
  ]);
  expect(sentence).toMatch(/^White threatens Qxf7#, mate\. \w+ stops the mate/);
});

test("a finished game has no best move", async () => {
  const reasons = await explainPosition(game("f3 e5 g4 Qh4"));
  expect(reasons).toMatchObject({ best: null, sentence: "White is mated." });
});

test("the lines come from the engine that is given, within its limits", async () => {
  const [inner, asked] = [new InlineEngine(), []];
  const engine = {
    search(position, request) {
      asked.push([position.plies, request]);
      return inner.search(position, request);
    },
  };
  const { sentence } = await explainChoice(game("f3 e5"), "g4", { engine, nodes: 500 });
  expect(sentence).toBe("It allows Qh4#, mate.");
  expect(asked).toEqual([
    [2, { nodes: 500 }],
    [3, { nodes: 500 }],
  ]);
});

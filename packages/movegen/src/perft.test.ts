import { readFileSync } from "node:fs";
import { COLORS, SQUARES } from "@plywise/core";
import { seededPicker } from "@plywise/tooling/random-games";
import { needCorpus, thrownBy } from "@plywise/tooling/testing";
import { expect, test } from "vitest";
import { checkPerftCase, Position, parsePerftSuite, perft, perftDivide } from "./index";

test("the start position gives the known counts", () => {
  expect([0, 1, 2, 3, 4, 5].map((depth) => perft(Position.initial(), depth))).toEqual([
    1, 20, 400, 8902, 197_281, 4_865_609,
  ]);
});

test("Kiwipete gives the known count", () => {
  const kiwipete = Position.fromFen(
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
  );
  expect(perft(kiwipete, 5)).toBe(193_690_690);
});

function playEveryMove(position) {
  const replies = position.legalMoves().map((move) => position.play(move).countLegalMoves());
  return replies.reduce((sum, count) => sum + count, 0);
}

test.each([
  ["leaves the way to castle", "7k/8/8/8/8/8/8/Rb2K3 b Q -"],
  ["takes the rook that could castle", "k7/1b6/8/8/8/8/8/4K2R b K -"],
])("two plies are counted right when a bishop %s", (_, fen) => {
  const position = Position.fromFen(fen);
  expect(perft(position, 2)).toBe(playEveryMove(position));
});

function ifPossible(setup) {
  try {
    return Position.fromSetup(setup);
  } catch (error) {
    if (error.code !== "impossible-position") throw error;
  }
}

test("two plies count as many as playing every move does, in random set-ups", () => {
  const pick = seededPicker(1);
  const one = (list) => list[pick(list.length)];
  let checked = 0;
  while (checked < 10_000) {
    const pieces = {};
    for (let left = 2 + pick(20); left > 0; left--) {
      const role = one(["pawn", "pawn", "knight", "bishop", "rook", "queen"]);
      const square = role === "pawn" ? SQUARES[8 + pick(48)] : one(SQUARES);
      pieces[square] = { color: one(COLORS), role };
    }
    // Half of the kings stand at home among rooks, with every right that Chess960 could give.
    const castlingRooks = [];
    for (const [color, home] of [
      ["white", SQUARES.slice(0, 8)],
      ["black", SQUARES.slice(56)],
    ]) {
      const rooks = pick(2) ? [one(home), one(home)] : [];
      for (const square of rooks) pieces[square] = { color, role: "rook" };
      pieces[one(rooks.length > 0 ? home : SQUARES)] = { color, role: "king" };
      castlingRooks.push(...rooks);
    }
    const position = ifPossible({ pieces, turn: one(COLORS), castlingRooks });
    if (!position) continue;
    if (perft(position, 2) !== playEveryMove(position)) expect.fail(position.toFen());
    checked++;
  }
});

test("divide splits the count by first move", () => {
  const branches = perftDivide(Position.initial(), 3);
  expect(branches.reduce((sum, { nodes }) => sum + nodes, 0)).toBe(8902);
  expect(branches.find(({ san }) => san === "e4")).toMatchObject({ uci: "e2e4", nodes: 600 });
});

test.each([-1, 1.5, 33, Number.NaN, "3"])("depth %o is refused", (depth) => {
  expect(thrownBy(() => perft(Position.initial(), depth))).toMatchObject({
    code: "invalid-argument",
  });
});

test("a suite's counts are checked within the limits", () => {
  const [perftCase] = parsePerftSuite("k7/8/8/8/8/8/8/K7 w - - 0 1; D1 3; D2 10; D3 999\0\r\n");
  const checks = [
    { depth: 1, expected: 3, nodes: 3 },
    { depth: 2, expected: 10, nodes: 9 },
  ];
  expect(checkPerftCase(perftCase, { maxDepth: 2 })).toEqual(checks);
  expect(checkPerftCase(perftCase, { maxNodes: 10 })).toEqual(checks);
});

test.each(["", ";D1 many", ";D40 1"])("a suite's line with counts %o is refused", (counts) => {
  const error = thrownBy(() => parsePerftSuite(`# kings\nk7/8/8/8/8/8/8/K7 w - - ${counts}`));
  expect(error).toMatchObject({ code: "malformed-epd", place: { line: 2 } });
});

test.for([
  ["standard", 128],
  ["tricky", 174],
  ["fischer", 960],
])("the %s suite holds up to 5 million nodes", ([name, positions], context) => {
  const cases = parsePerftSuite(readFileSync(needCorpus(context, `perft/${name}.epd`), "utf8"));
  const checks = cases.flatMap((perftCase) => checkPerftCase(perftCase, { maxNodes: 5e6 }));
  expect(cases).toHaveLength(positions);
  expect(checks.length).toBeGreaterThan(positions);
  expect(checks.filter(({ nodes, expected }) => nodes !== expected)).toEqual([]);
});

import { readFileSync } from "node:fs";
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

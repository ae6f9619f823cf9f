import { readFileSync } from "node:fs";
import { needCorpus, thrownBy } from "@plywise/tooling/testing";
import { expect, test } from "vitest";
import { formatEpd, parseEpd, parseEpdLines } from "./index";

const FIELDS = "4k3/8/8/8/8/8/8/R3K3 w Q -";

test("operations are read with their operands", () => {
  const { position, operations } = parseEpd(
    `${FIELDS} bm Ra8+ O-O-O; id "a; \\"b\\""; noop; constructor 1`,
  );
  expect(position.toFen()).toBe(`${FIELDS} 0 1`);
  expect(operations).toEqual({
    bm: ["Ra8+", "O-O-O"],
    id: ['a; "b"'],
    noop: [],
    constructor: ["1"],
  });
});

test.each([`${FIELDS} 7 30`, `${FIELDS} 7 30;D1 16`, `${FIELDS} hmvc 7; fmvn 30;`])(
  "%s has move counters",
  (line) => {
    expect(parseEpd(line).position.toFen()).toBe(`${FIELDS} 7 30`);
  },
);

test("what is written reads back", () => {
  const line = `${FIELDS} bm Ra8+ O-O-O; id "one"; c0 "a; \\"b\\" \\\\"; noop;`;
  expect(formatEpd(parseEpd(line))).toBe(line);
});

test("an operand cannot start a new line", () => {
  const epd = { ...parseEpd(FIELDS), operations: { id: ["a\nb"] } };
  expect(thrownBy(() => formatEpd(epd))).toMatchObject({ code: "invalid-argument" });
});

test.each([`${FIELDS} id "open`, `${FIELDS} 0 1 2`])("%s is malformed", (line) => {
  expect(thrownBy(() => parseEpd(line))).toMatchObject({ code: "malformed-epd" });
});

test("a file may have a byte order mark, comments and any line ends", () => {
  const lines = parseEpdLines(`\ufeff${FIELDS}\r\n\r\n# note\r${FIELDS} id "x";\n\u001a`);
  expect(lines.map(({ line }) => line)).toEqual([1, 4]);
  expect(thrownBy(() => parseEpdLines(`${FIELDS}\nnonsense`))).toMatchObject({
    code: "malformed-fen",
    place: { line: 2 },
  });
});

test("every best move of Win at Chess is legal", (context) => {
  const lines = parseEpdLines(readFileSync(needCorpus(context, "evaluation/wacnew.epd"), "utf8"));
  expect(
    lines.filter(({ position, operations }) => operations.bm.every((san) => position.isLegal(san))),
  ).toHaveLength(300);
});

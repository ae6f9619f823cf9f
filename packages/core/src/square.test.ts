import { thrownBy } from "@plywise/tooling/testing";
import { makeSquare } from "chessops";
import { expect, test } from "vitest";
import {
  fileOf,
  formatPiece,
  isSquare,
  kingDistance,
  opposite,
  parsePiece,
  parseSquare,
  rankOf,
  SQUARES,
  squareAt,
  squareColor,
  squareFromIndex,
  squareIndex,
} from "./index";

test("squares are numbered as in chessops", () => {
  expect(SQUARES).toEqual(Array.from({ length: 64 }, (_, index) => makeSquare(index)));
  for (const square of SQUARES) {
    expect(squareFromIndex(squareIndex(square))).toBe(square);
    expect(squareAt(fileOf(square), rankOf(square))).toBe(square);
  }
});

test("a square has a file, a rank, a colour and a distance", () => {
  expect([fileOf("e4"), rankOf("e4")]).toEqual(["e", 4]);
  expect(["a1", "h1", "a8", "h8", "d1", "d8"].map(squareColor)).toEqual([
    "black",
    "white",
    "white",
    "black",
    "white",
    "black",
  ]);
  expect([kingDistance("a1", "h8"), kingDistance("e4", "f6"), kingDistance("h1", "a2")]).toEqual([
    7, 2, 7,
  ]);
});

test("squares and pieces are read from text", () => {
  expect(parseSquare(" E4 ")).toBe("e4");
  expect([isSquare("e4"), isSquare("e9"), isSquare(28)]).toEqual([true, false, false]);
  expect(parsePiece("n")).toEqual({ color: "black", role: "knight" });
  expect(formatPiece({ color: opposite("black"), role: "knight" })).toBe("N");
  expect(thrownBy(() => parseSquare("i1"))).toMatchObject({ code: "malformed-square" });
  expect(thrownBy(() => parsePiece("x"))).toMatchObject({ code: "malformed-piece" });
});

test.each([
  () => squareIndex("e9"),
  () => squareFromIndex(64),
  () => squareFromIndex(1.5),
  () => squareAt("i", 1),
  () => squareAt("a", 9),
  () => opposite("w"),
  () => formatPiece(null),
])("an untyped caller's mistake is refused: %s", (call) => {
  expect(thrownBy(call)).toMatchObject({ code: "invalid-argument" });
});

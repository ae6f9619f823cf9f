import { thrownBy } from "@plywise/tooling/testing";
import { expect, test } from "vitest";
import {
  bitboardOf,
  countSquares,
  DARK_SQUARES,
  fileSquares,
  formatBitboard,
  hasSquare,
  LIGHT_SQUARES,
  rankSquares,
  SQUARES,
  squareColor,
  squaresOf,
} from "./index";

test("bit 0 is a1 and bit 63 is h8", () => {
  expect(bitboardOf(["a1", "c1", "h8"])).toBe(2n ** 63n + 5n);
  expect(squaresOf(2n ** 63n + 2n ** 32n + 2n ** 31n + 1n)).toEqual(["a1", "h4", "a5", "h8"]);
  expect([hasSquare(5n, "c1"), hasSquare(5n, "b1")]).toEqual([true, false]);
});

test("a complement, though negative, is a set", () => {
  expect(countSquares(~rankSquares(1))).toBe(56);
  expect(squaresOf(~DARK_SQUARES)).toEqual(squaresOf(LIGHT_SQUARES));
  expect(squaresOf(DARK_SQUARES)).toEqual(
    SQUARES.filter((square) => squareColor(square) === "black"),
  );
});

test("a set is drawn from White's side", () => {
  expect(formatBitboard(fileSquares("b") | rankSquares(7)).split("\n")).toEqual([
    "8 . x . . . . . .",
    "7 x x x x x x x x",
    "6 . x . . . . . .",
    "5 . x . . . . . .",
    "4 . x . . . . . .",
    "3 . x . . . . . .",
    "2 . x . . . . . .",
    "1 . x . . . . . .",
    "  a b c d e f g h",
  ]);
});

test.each([() => squaresOf(5), () => bitboardOf("a1"), () => bitboardOf(null)])(
  "%s is refused",
  (call) => {
    expect(thrownBy(call)).toMatchObject({ code: "invalid-argument" });
  },
);

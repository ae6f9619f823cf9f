import { expect, test } from "vitest";
import { formatSan, Game, isNullMove, NULL_MOVE, Position, parseSan, positionsOf } from "./index";

test("SAN is a value without a position", () => {
  expect(parseSan("Nbxd2+!")).toEqual({
    kind: "piece",
    role: "knight",
    file: "b",
    isCapture: true,
    to: "d2",
    mark: "check",
  });
  expect(parseSan("e7e8q")).toEqual({
    kind: "piece",
    file: "e",
    rank: 7,
    isCapture: false,
    to: "e8",
    promotion: "queen",
  });
  expect(parseSan("0-0-0#")).toEqual({ kind: "castling", side: "queenside", mark: "mate" });
  const spelt = ["e8Q", "exd6 e.p.", "o-o", "Ng1-f3"].map((text) => formatSan(parseSan(text)));
  expect(spelt).toEqual(["e8=Q", "exd6", "O-O", "Ng1f3"]);
  expect(() => parseSan("Ni9")).toThrow("is not a move");
  expect(Position.initial().formatSan(parseSan("Ng1-f3"))).toBe("Nf3");
});

test.each(["Pxd5", "P4xd5"])("%s is the same move as a value", (text) => {
  expect(formatSan(parseSan(text))).toBe(text);
  expect(Position.initial().play("e4").play("d5").formatSan(parseSan(text))).toBe("exd5");
});

test.each(["Ke1-g1", "Ke1g1", "e1g1", "e1h1", "O-O"])("%s castles", (text) => {
  expect(Position.fromFen("4k3/8/8/8/8/8/8/4K2R w K").formatSan(text)).toBe("O-O");
});

test("a king's move that names no origin never castles", () => {
  expect(Position.fromFen("4k3/8/8/8/8/8/8/4K2R w K").isLegal("Kg1")).toBe(false);
});

test("a null move is played only when it is asked for", () => {
  const game = new Game();
  for (const typed of ["--", "0000", "Z0", "e1e1", "Ke1", { from: "e1", to: "e1" }]) {
    expect(() => game.play(typed)).toThrow();
  }
  expect(() => parseSan("--")).toThrow("is not a move");
  expect(game.position.isLegal(NULL_MOVE)).toBe(false);

  const { san, move, before, after } = game.play(parseSan("--", { nullMove: true }));
  expect([san, before.formatUci(move), isNullMove(move)]).toEqual(["--", "0000", true]);
  expect(after.toFen()).toBe("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 1 1");
  expect(before.legalMoves().some(isNullMove)).toBe(false);
  expect(() => new Game("4k3/8/8/8/8/8/8/4K2r w").play(NULL_MOVE)).toThrow("who is in check");
});

test("a game is taken in any form", () => {
  const FEN = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  const game = new Game({ tags: { FEN }, moves: ["O-O", "--", { san: "Rf2" }] });
  expect(game.position.toFen()).toBe("4k3/8/8/8/8/8/5R2/6K1 b - - 3 2");
  for (const same of [game, JSON.parse(JSON.stringify({ start: FEN, moves: game.moves }))]) {
    expect(positionsOf(same).at(-1).equals(game.position)).toBe(true);
  }
  expect(positionsOf(FEN).map(String)).toEqual([FEN]);
});

import { expect, test } from "vitest";
import { Game, INITIAL_FEN, Position } from "./index";

function gameOf(moves, fen = INITIAL_FEN) {
  const game = new Game(Position.fromFen(fen));
  for (const san of moves.split(" ").filter(Boolean)) game.play(san);
  return game;
}

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";
const rookEnding = (halfmoves) => `k7/8/1K6/8/8/8/8/7R w - - ${halfmoves} 100`;

test("a game keeps its history, and a bad move leaves it alone", () => {
  const game = gameOf("e2e4 e5");
  expect(() => game.play("Ke3")).toThrow("illegal");
  expect(game.history().map(({ san }) => san)).toEqual(["e4", "e5"]);
  expect([game.undo().san, game.undo().san, game.undo()]).toEqual(["e5", "e4", undefined]);
  expect([game.position.toFen(), game.plies, game.repetitions()]).toEqual([INITIAL_FEN, 0, 1]);
});

test("checkmate names the winner", () => {
  expect(gameOf("f3 e5 g4 Qh4").outcome()).toEqual({
    reason: "checkmate",
    winner: "black",
    result: "0-1",
  });
  expect(gameOf("Rh8", rookEnding(0)).outcome()).toEqual({
    reason: "checkmate",
    winner: "white",
    result: "1-0",
  });
});

test("stalemate outranks insufficient material", () => {
  expect(gameOf("", "k7/2B5/1K6/8/8/8/8/8 b").outcome()).toEqual({
    reason: "stalemate",
    result: "1/2-1/2",
  });
  expect(gameOf("Bxd2", "4kb2/8/8/8/8/8/3r4/2B1K3 w").outcome().reason).toBe(
    "insufficientMaterial",
  );
});

test("threefold repetition may be claimed, and fivefold ends the game", () => {
  expect(gameOf(SHUFFLE).claimableDraws()).toEqual([]);
  const game = gameOf(SHUFFLE.repeat(2));
  expect([game.outcome(), game.claimableDraws()]).toEqual([undefined, ["threefoldRepetition"]]);
  expect(game.outcome({ claimDraws: true }).reason).toBe("threefoldRepetition");
  expect(gameOf(SHUFFLE.repeat(3)).outcome()).toBeUndefined();
  expect(gameOf(SHUFFLE.repeat(4)).outcome().reason).toBe("fivefoldRepetition");
});

test("undo takes a repetition back", () => {
  const game = gameOf(SHUFFLE.repeat(2));
  for (let ply = 0; ply < 4; ply++) game.undo();
  expect(game.repetitions()).toBe(2);
});

test("an en passant square spoils a repetition only when the capture is legal", () => {
  const moves = "c5 Ka4 Kg1 Ka5 Kh1 Ka4 Kg1 Ka5 Kh1";
  expect(gameOf(moves, "8/2p5/8/KP5r/8/8/8/7k b").repetitions()).toBe(3);
  expect(gameOf(moves, "8/2p5/7r/KP6/8/8/8/7k b").repetitions()).toBe(2);
});

test("50 moves may be claimed, and 75 end the game", () => {
  const claims = (halfmoves) => gameOf("Rh2", rookEnding(halfmoves)).claimableDraws();
  expect([claims(98), claims(99), claims(148), claims(149)]).toEqual([
    [],
    ["fiftyMoves"],
    ["fiftyMoves"],
    [],
  ]);
  expect(gameOf("Rh2", rookEnding(148)).outcome()).toBeUndefined();
  expect(gameOf("Rh2", rookEnding(149)).outcome().reason).toBe("seventyFiveMoves");
});

test.each([99, 149])("mate after %i quiet plies outranks the move rules", (halfmoves) => {
  const game = gameOf("Rh8", rookEnding(halfmoves));
  expect([game.outcome({ claimDraws: true }).reason, game.claimableDraws()]).toEqual([
    "checkmate",
    [],
  ]);
});

import { chessopsMoves } from "@plywise/tooling/random-games";
import { Chess } from "chessops";
import { parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { expect, test } from "vitest";
import { Game, INITIAL_FEN, Position } from "./index";

test.each([
  ["nine queens with 218 moves", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"],
  ["nine queens each", "kb1qq3/ppq1qq1q/3q2qq/8/8/QQ2Q3/Q1QQ1QPP/3QQ1BK b - - 0 1"],
  ["more queens than promotions give", "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1"],
])("%s: every move has the SAN of chessops, and reads back", (_, fen) => {
  const position = Position.fromFen(fen);
  const theirs = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
  const expected = chessopsMoves(theirs).map((move) => makeSan(theirs, move));
  const sans = position.legalMoves().map((move) => position.formatSan(move));
  expect(sans.toSorted()).toEqual(expected.sort());
  expect(sans.map((san) => position.parseSan(san))).toEqual(position.legalMoves());
});

test("a game of 5,000 moves keeps its counters, and can be taken back", () => {
  const game = new Game();
  for (const san of Array(2500).fill(["Nf3", "Nf6", "Ng1", "Ng8"]).flat()) game.play(san);
  expect(game.position.toFen()).toBe(INITIAL_FEN.replace("0 1", "10000 5001"));
  expect(game.repetitions()).toBe(2501);
  while (game.undo());
  expect([game.position.toFen(), game.repetitions()]).toEqual([INITIAL_FEN, 1]);
});

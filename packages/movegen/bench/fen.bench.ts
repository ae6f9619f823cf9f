import assert from "node:assert/strict";
import { Position } from "@plywise/movegen";
import { fastestOf, report, rounded } from "@plywise/tooling/benchmarking";
import { chessopsMoves, seededPicker } from "@plywise/tooling/random-games";
import { Chess } from "chessops";
import { makeFen, parseFen } from "chessops/fen";

const POSITIONS = 20_000;
const PLIES_PER_GAME = 80;

const pick = seededPicker(1);
const fens: string[] = [];
for (let game = Chess.default(); fens.length < POSITIONS; ) {
  fens.push(makeFen(game.toSetup()));
  const moves = chessopsMoves(game);
  const move = moves[pick(moves.length)];
  if (move && fens.length % PLIES_PER_GAME > 0) game.play(move);
  else game = Chess.default();
}

const ours = await fastestOf(3, () => fens.map((fen) => Position.fromFen(fen).toFen()));
const theirs = await fastestOf(3, () =>
  fens.map((fen) => makeFen(Chess.fromSetup(parseFen(fen).unwrap()).unwrap().toSetup())),
);
assert.deepEqual(ours.result, theirs.result);
report({
  work: "FEN read, checked and written",
  value: theirs.seconds / ours.seconds,
  unit: "times chessops",
  detail: `${rounded(POSITIONS / ours.seconds)} against ${rounded(POSITIONS / theirs.seconds)} a second`,
});

import assert from "node:assert/strict";
import { isPlywiseError, SQUARES } from "@plywise/core";
import { probe, rankMoves } from "@plywise/krk-tablebase";
import { type Piece, Position } from "@plywise/movegen";
import { fastestOf, report } from "@plywise/tooling/benchmarking";
import { seededPicker } from "@plywise/tooling/random-games";

const POSITIONS = 100_000;
const RUNS = 5;
const QUEEN_AGAINST_ROOK: Piece[] = [
  { color: "white", role: "king" },
  { color: "white", role: "queen" },
  { color: "black", role: "king" },
  { color: "black", role: "rook" },
];

function randomPositions(): Position[] {
  const pick = seededPicker(1);
  const positions: Position[] = [];
  while (positions.length < POSITIONS) {
    const pieces = Object.fromEntries(QUEEN_AGAINST_ROOK.map((man) => [SQUARES[pick(64)], man]));
    if (Object.keys(pieces).length < QUEEN_AGAINST_ROOK.length) continue;
    try {
      positions.push(Position.fromSetup({ pieces, turn: pick(2) ? "white" : "black" }));
    } catch (error) {
      if (!isPlywiseError(error, "impossible-position")) throw error;
    }
  }
  return positions.filter((position) => position.countLegalMoves() > 0);
}

const positions = randomPositions();
const probed = await fastestOf(RUNS, () => positions.map((position) => probe(position).plies));
const ranked = await fastestOf(RUNS, () =>
  positions.map((position) => rankMoves(position)[0]?.plies),
);
assert.deepEqual(ranked.result, probed.result);

const unit = "positions/s";
report({ work: "probe, random KQKR", value: positions.length / probed.seconds, unit });
report({ work: "rankMoves, the same", value: positions.length / ranked.seconds, unit });

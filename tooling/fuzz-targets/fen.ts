import assert from "node:assert";
import { formatFen, INITIAL_FEN, Position, parseFen } from "@plywise/movegen";
import type { FuzzTarget } from "../fuzzing";
import { oneOf } from "../mutations";
import type { Picker } from "../random-games";

export const FENS = [
  INITIAL_FEN,
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
  "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1",
  "8/8/8/1k6/2pP4/8/8/4KB2 b - d3 0 40",
  "8/8/8/K1pP3r/8/8/8/7k w - c6 99 5000",
  "1r1k1r1r/P5P1/8/3pP3/8/8/1p4p1/RR1K2R1 w BGbf d6 3 9",
  "rk2r3/8/8/8/8/8/8/RK2R3 b KQkq -",
];

const MOST_MOVES_IN_FEN = 999_999_999;

/** Whatever is accepted can be played on: every text that it gives reads back the same. */
function playOn(position: Position, pick: Picker, plies: number): void {
  const moves = position.legalMoves();
  assert.equal(position.countLegalMoves(), moves.length);
  assert(Position.fromFen(position.toFen()).equals(position));
  const isAtLimit = Math.max(position.halfmoves, position.fullmoves) === MOST_MOVES_IN_FEN;
  if (moves.length === 0 || plies === 0 || isAtLimit) return;
  const move = oneOf(pick, moves);
  assert.equal(position.parseSan(position.formatSan(move)), move);
  assert.equal(position.parseUci(position.formatUci(move)), move);
  position.pins();
  playOn(position.play(move), pick, plies - 1);
}

export default {
  seeds: FENS,
  words: [..."KQRBNPkqrbnp12345678/-wHAha", "e3", "d6", "KQkq"],
  quickCases: 4000,
  run(input: Buffer, pick: Picker): void {
    const options = { chess960: oneOf(pick, [undefined, true, false]) };
    const setup = parseFen(input.toString(), options);
    formatFen(setup, { shredder: pick(2) === 0 });
    const position = Position.fromSetup(setup);
    assert.doesNotThrow(() => playOn(position, pick, 3));
  },
} satisfies FuzzTarget;

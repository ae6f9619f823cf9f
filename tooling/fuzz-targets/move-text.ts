// SAN and UCI moves, in a position and without one.
import assert from "node:assert";
import { formatSan, Position, parseSan } from "@plywise/movegen";
import { isWellFormed } from "@plywise/movegen/internal/traits";
import { decideNotations } from "@plywise/san-rarity";
import type { FuzzTarget } from "../fuzzing";
import { oneOf } from "../mutations";
import type { Picker } from "../random-games";
import { FENS } from "./fen";

const positions = FENS.map((fen) => Position.fromFen(fen));

/** It reads back, and as a notation has a proof or a position in which it is canonical. */
function checkSpelling(san: string): void {
  assert.doesNotThrow(() => assert.equal(formatSan(parseSan(san)), san));
  if (!isWellFormed(san)) return;
  const { possible, open } = decideNotations([san]);
  assert.deepEqual(open, []);
  for (const fen of Object.values(possible))
    assert.doesNotThrow(() => assert.equal(Position.fromFen(fen).formatSan(san), san));
}

export default {
  seeds: positions.flatMap((position) =>
    position.legalMoves().flatMap((move) => [position.formatSan(move), position.formatUci(move)]),
  ),
  words: [..."KQRBNPabcdefgh12345678x:-=+#!?/()", "O-O", "0-0-0", "e.p.", "--"],
  quickCases: 4000,
  run(input: Buffer, pick: Picker): void {
    const text = input.toString();
    if (pick(2)) checkSpelling(formatSan(parseSan(text)));
    const position = positions.find((each) => each.isLegal(text)) ?? oneOf(pick, positions);
    const move = pick(4) ? position.parseSan(text) : position.parseUci(text);
    assert(position.legalMoves().includes(move));
  },
} satisfies FuzzTarget;

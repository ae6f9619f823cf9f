// SAN and UCI moves.
import assert from "node:assert";
import { Position } from "@plywise/movegen";
import type { FuzzTarget } from "../fuzzing";
import { oneOf } from "../mutations";
import type { Picker } from "../random-games";
import { FENS } from "./fen";

const positions = FENS.map((fen) => Position.fromFen(fen));

export default {
  seeds: positions.flatMap((position) =>
    position.legalMoves().flatMap((move) => [position.formatSan(move), position.formatUci(move)]),
  ),
  words: [..."KQRBNPabcdefgh12345678x:-=+#!?/()", "O-O", "0-0-0", "e.p.", "--"],
  quickCases: 4000,
  run(input: Buffer, pick: Picker): void {
    const text = input.toString();
    const position = positions.find((each) => each.isLegal(text)) ?? oneOf(pick, positions);
    const move = pick(4) ? position.parseSan(text) : position.parseUci(text);
    assert(position.legalMoves().includes(move));
  },
} satisfies FuzzTarget;

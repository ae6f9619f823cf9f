// Saved counts of notations. Whatever opens can be reported on and merged.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { mergeCounts, parseCounts, rarityReport } from "@plywise/san-rarity";
import { assertFinite, type FuzzTarget } from "../fuzzing";

const SAVED = new URL("../../packages/san-rarity/fixtures/counts-format-1.json", import.meta.url);

/** Enough related rates for an estimate. */
const moves = {
  Nbd2: 9,
  "Nbxd2#": 2,
  R1a3: 7,
  "R1xa3#": 1,
  Qab1: 5,
  "Qaxb1#": 3,
  "Baxb2#": 1,
  Na1b3: 2,
};

export default {
  seeds: [readFileSync(SAVED), JSON.stringify({ totalGames: 4, totalMoves: 30, moves })],
  words: ["O-O#", "Ba1a2", "Ka1b2", "e1=Q", "enPassant", "doubleCheck", "mixed", "as-written"],
  isJson: true,
  quickCases: 400,
  run(input: Buffer): void {
    const counts = parseCounts(input.toString());
    assert.deepEqual(parseCounts(JSON.stringify(counts)), counts);
    assert.doesNotThrow(() => assertFinite(rarityReport(counts, { baseline: counts })));
    const twice = JSON.stringify(mergeCounts([counts, counts]));
    assert.doesNotThrow(() => parseCounts(twice));
  },
} satisfies FuzzTarget;

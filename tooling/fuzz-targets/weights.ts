// Weights, and the positions with results that they are fitted to.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import * as engine from "@plywise/heuristic-eval";
import { Position } from "@plywise/movegen";
import { assertFinite, type FuzzTarget } from "../fuzzing";
import { oneOf } from "../mutations";
import type { Picker } from "../random-games";
import { FENS } from "./fen";

const POSITIONS = FENS.map((fen) => Position.fromFen(fen));
const RESULTS = [
  `fen,result\n"${FENS[0]}",0.5\n${FENS[1]} [1.0]\r\n# a comment\n${FENS[4]};0,5`,
  `${FENS[7]} c9 "1/2-1/2";\n${FENS[5]} | 0-1\n`,
];

function useWeights(text: string, pick: Picker): void {
  const weights = engine.parseWeights(text);
  const position = oneOf(pick, POSITIONS);
  assert.doesNotThrow(() => {
    assert.deepEqual(engine.parseWeights(engine.formatWeights(weights)), weights);
    assert(
      engine.evaluate(position, { weights }).score === engine.staticScore(position, { weights }),
    );
    if (pick(8) === 0) engine.search(position, { weights, nodes: 1000, hashMegabytes: 1 });
  });
}

export default {
  seeds: [
    readFileSync(
      new URL("../../packages/heuristic-eval/fixtures/weights-format-1.json", import.meta.url),
    ),
    ...engine.WEIGHTS_NAMES.map(engine.formatWeights),
    ...RESULTS.map((text) => JSON.stringify(text)),
  ],
  isJson: true,
  words: ["pawn", "queen", "drawishEnding", "rank7", "1-0", "½-½", "c9", "[0.5]", ";", "\t"],
  quickCases: 400,
  run(input: Buffer, pick: Picker): void {
    const text = input.toString();
    // The seeds must be JSON, so a file of results is a string.
    const results = /^"(.*)"$/s
      .exec(text)?.[1]
      ?.replace(/\\[rn]/g, "\n")
      .replaceAll('\\"', '"');
    if (results === undefined) useWeights(text, pick);
    else assertFinite(engine.predictionError(engine.parsePositionsWithResults(results), "fitted"));
  },
} satisfies FuzzTarget;

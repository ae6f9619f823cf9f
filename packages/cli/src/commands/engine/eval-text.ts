// The readable form of what `plywise eval` prints.

import { COLORS } from "@plywise/core";
import { type Evaluation, formatScore, type MoveExplanation } from "@plywise/heuristic-eval";
import type { Position } from "@plywise/movegen";
import type { Text } from "../../table";
import { whyNoMove } from "../../wording";

export function describeEvaluation(
  position: Position,
  { weights, score, terms }: Evaluation,
): Text {
  const rows = terms.flatMap(({ name, findings }) =>
    findings.map(({ color, centipawns, sentence }, index) => [
      index === 0 ? name : "",
      color === "white" ? centipawns : "",
      color === "black" ? centipawns : "",
      sentence,
    ]),
  );
  const totals = COLORS.map((color) => terms.reduce((sum, term) => sum + term[color], 0));
  return [
    { head: ["Term", "White", "Black", "Why"], rows: [...rows, ["total", ...totals, ""]] },
    "",
    `${formatScore(score)} for White, by the ${weights} weights.`,
    position.countLegalMoves() === 0 && `This is ${whyNoMove(position)}, which no term counts.`,
  ];
}

export function describeMove({
  weights,
  san,
  before,
  after,
  gain,
  changes,
}: MoveExplanation): Text {
  const rows = changes.map((change) => [change.name, change.gain, change.sentence]);
  return [
    { head: ["Term", "Gain", "After the move"], rows: [...rows, ["total", gain, ""]] },
    "",
    `${san} takes White's score from ${formatScore(before)} to ${formatScore(after)}, by the ${weights} weights.`,
  ];
}

// Exact probabilities on all cores, start-up included.
import assert from "node:assert/strict";
import { exactProbabilities } from "@plywise/random-sim/node";
import { fastestOf, report } from "@plywise/tooling/benchmarking";

const CASES = [
  { ply: 7, decimal: "0.00010589732376673660", under: 60 },
  { ply: 8, decimal: "0.00011015692490256506", under: 15 * 60 },
];

for (const { ply, decimal, under } of CASES) {
  const { result, seconds } = await fastestOf(1, () => exactProbabilities({ ply }));
  assert.equal(result.byPly.at(-1)?.decimal, decimal);
  report({ work: `exact, plies 4 to ${ply}`, value: seconds, unit: "s", under });
}

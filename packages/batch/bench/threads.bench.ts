import assert from "node:assert/strict";
import { report, rounded } from "@plywise/tooling/benchmarking";
import { gamesFor, startUpSeconds, timeSimulate } from "./simulate";

const ROUNDS = 3;

const games = await gamesFor(4);
const startUp = await startUpSeconds();
let [one, two] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
// In turns, so that a slow spell of the machine does not fall on one side alone.
for (let round = 0; round < ROUNDS; round++) {
  const alone = await timeSimulate(games, ["--threads", "1"]);
  const together = await timeSimulate(games, ["--threads", "2"]);
  assert.equal(together.result, alone.result);
  one = Math.min(one, alone.seconds - startUp);
  two = Math.min(two, together.seconds - startUp);
}
report({
  work: "simulate, two threads",
  value: one / two,
  unit: "times one",
  atLeast: 1.8,
  detail: `${rounded(games)} games in ${rounded(two)} against ${rounded(one)} s`,
});

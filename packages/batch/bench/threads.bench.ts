import assert from "node:assert/strict";
import { report, rounded } from "@plywise/tooling/benchmarking";
import { gamesFor, timeSimulate } from "./simulate";

const games = await gamesFor(10);
const one = await timeSimulate(games, ["--threads", "1"]);
const two = await timeSimulate(games, ["--threads", "2"]);
assert.equal(two.result, one.result);
report({
  work: "simulate, two threads",
  value: one.seconds / two.seconds,
  unit: "times one",
  atLeast: 1.8,
  detail: `${rounded(games)} games in ${rounded(two.seconds)} against ${rounded(one.seconds)} s`,
});

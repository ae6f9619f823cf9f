import assert from "node:assert/strict";
import { report, rounded } from "@plywise/tooling/benchmarking";
import { timeInTurns } from "./in-turns";
import { checkSame, gamesFor, startSimulate, startUpSeconds } from "./simulate";

const games = await gamesFor(10);
const startUp = await startUpSeconds();
const [alone, together, halves] = await timeInTurns([
  { start: () => [startSimulate(games, "--threads", "1")] },
  { start: () => [startSimulate(games, "--threads", "2")] },
  { start: () => [games / 2, games / 2].map((half) => startSimulate(half, "--threads", "1")) },
]);
assert(alone && together && halves);
checkSame(games, alone, together);
checkSame(games / 2, halves);
const [one, two] = [alone.seconds - startUp, together.seconds - startUp];
report({
  work: "simulate, two threads",
  value: one / two,
  unit: "times one",
  atLeast: 1.8,
  detail: `${rounded(games)} games in ${rounded(two)} against ${rounded(one)} s`,
});
// Cores that share their hardware cannot give 2, whatever the program does.
report({
  work: "two separate processes, half each",
  value: one / (halves.seconds - startUp),
  unit: "times one",
});

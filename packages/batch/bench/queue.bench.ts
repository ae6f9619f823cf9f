import assert from "node:assert/strict";
import { report, rounded } from "@plywise/tooling/benchmarking";
import { withQueue } from "./servers";
import { gamesFor, timeSimulate } from "./simulate";

await withQueue([], async (url) => {
  const games = await gamesFor(60);
  const threads = await timeSimulate(games, ["--threads", "2"]);
  const queue = await timeSimulate(games, ["--queue", url]);
  assert.equal(queue.result, threads.result);
  report({
    work: "simulate, a one-minute job over the queue",
    value: (queue.seconds / threads.seconds - 1) * 100,
    unit: "% longer than on threads",
    under: 10,
    detail: `${rounded(games)} games in ${rounded(queue.seconds)} against ${rounded(threads.seconds)} s`,
  });
});

import assert from "node:assert/strict";
import { report, rounded } from "@plywise/tooling/benchmarking";
import { timeInTurns } from "./in-turns";
import { withQueue } from "./servers";
import { checkSame, gamesFor, startSimulate } from "./simulate";

await withQueue([], async (url, worker) => {
  const games = await gamesFor(60);
  const [threads, queue] = await timeInTurns([
    { start: () => [startSimulate(games, "--threads", "2")] },
    { start: () => [startSimulate(games, "--queue", url)], helpers: [worker] },
  ]);
  assert(threads && queue);
  checkSame(games, threads, queue);
  report({
    work: "simulate over the queue",
    value: (queue.seconds / threads.seconds - 1) * 100,
    unit: "% longer than on threads",
    under: 10,
    detail: `${rounded(games)} games in ${rounded(queue.seconds)} against ${rounded(threads.seconds)} s`,
  });
});

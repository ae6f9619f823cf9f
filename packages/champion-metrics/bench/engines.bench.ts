// How much of the cores' time the engines get: their own processor time, over cores times the clock.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { analyse, findStockfish, rankPlayers } from "@plywise/champion-metrics/node";
import { parseGames } from "@plywise/pgn";
import { fastestOf, report, reportSkipped, rounded } from "@plywise/tooling/benchmarking";
import { findInCorpus } from "@plywise/tooling/machine";

const STAT = "/proc/self/stat";
const TICKS_PER_SECOND = 100;
const work = "engines busy";

/** The user and system time of the child processes that have ended. */
function childSeconds(): number {
  const fields = readFileSync(STAT, "utf8")
    .replace(/^.*\) /s, "")
    .split(" ");
  return (Number(fields[13]) + Number(fields[14])) / TICKS_PER_SECOND;
}

const match = findInCorpus("title-matches/WorldChamp1972.pgn");
if (match && findStockfish() && existsSync(STAT)) {
  const before = childSeconds();
  const { result, seconds } = await fastestOf(1, () => analyse(parseGames(readFileSync(match))));
  const [fischer] = rankPlayers(result, { players: ["Fischer"] }).players;
  assert.equal(fischer?.moves, 463);
  const positions = result.games.reduce((sum, { moves }) => sum + moves.length, 0);
  const value = (100 * (childSeconds() - before)) / (seconds * availableParallelism());
  report({
    work,
    value,
    unit: "%",
    atLeast: 90,
    detail: `${rounded(positions)} positions at depth 12 in ${rounded(seconds)} s`,
  });
} else {
  reportSkipped(work, "Linux, Stockfish and PLYWISE_CORPUS");
}

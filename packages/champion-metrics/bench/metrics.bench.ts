// Metrics for a stored analysis of the study's size. The scores are made up; only their number matters.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AnalysedGame, loadAnalysis, rankPlayers } from "@plywise/champion-metrics/node";
import { fastestOf, report, rounded } from "@plywise/tooling/benchmarking";
import { seededPicker } from "@plywise/tooling/random-games";
import { scratchFolder } from "@plywise/tooling/scratch";

const GAMES = 12_000;
const CHAMPIONS = 16;
const OPPONENTS = 3000;
const SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"];

const pick = seededPicker(1);
let blunders = 0;

function madeUpGame(round: number): AnalysedGame {
  const moves = Array.from({ length: 50 }, (_, index) => {
    const bestScore = pick(200) - 100;
    const isBlunder = pick(100) === 0;
    const scores = { bestScore, playedScore: bestScore - (isBlunder ? 300 : pick(30)) };
    if (isBlunder) blunders++;
    const search = { best: "e4", iteration: 2 + pick(9), earlierScore: bestScore - pick(80) };
    return { ply: 30 + index, ...scores, ...search, ...(isBlunder ? { verified: scores } : {}) };
  });
  const [White, Black] = [`champion${pick(CHAMPIONS)}`, `opponent${pick(OPPONENTS)}`];
  const sans = Array.from({ length: 80 }, (_, ply) => SHUFFLE[ply % 4] as string);
  // A last move of its own keeps each game from being taken for another's copy.
  return {
    tags: { White, Black, Date: `${1900 + pick(100)}`, Result: "1-0" },
    sans: [...sans, `${round}`],
    moves,
  };
}

const engine = { name: "Made up", depth: 10, options: {} };
const header = {
  kind: "plywise-analysis",
  format: 1,
  settings: { source: "engine", engine, verifier: engine },
};
const lines = [header, ...Array.from({ length: GAMES }, (_, round) => madeUpGame(round))];
const file = join(scratchFolder(), "large.analysis");
writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));

const read = await fastestOf(1, () => loadAnalysis(file));
const ranked = await fastestOf(1, () => rankPlayers(read.result));
const { players } = ranked.result;
assert.equal(
  players.reduce((sum, { moves }) => sum + moves, 0),
  600_000,
);
assert.equal(
  players.reduce((sum, player) => sum + player.blunders, 0),
  blunders,
);
report({
  work: "read 600,000 stored positions and rank their players, with intervals",
  value: read.seconds + ranked.seconds,
  unit: "s",
  under: 5,
  detail: `${rounded(read.seconds)} s of it reading; ${rounded(players.length)} players`,
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Position, parseEpdLines } from "@plywise/movegen";
import { report, reportSkipped, rounded } from "@plywise/tooling/benchmarking";
import { findInCorpus, findProgram } from "@plywise/tooling/machine";
import { OUR_ENGINE, startEngine, type Thought } from "./uci-process";

const POSITIONS_PER_SUITE = 15;
const MILLISECONDS = 500;
const SUITES = [
  ["tactical positions", "wacnew.epd"],
  ["quiet positions", "zurichess-quiet-feature-union.epd"],
] as const;

function evenSample(path: string): Position[] {
  const all = parseEpdLines(readFileSync(path, "utf8"));
  const stride = Math.ceil(all.length / POSITIONS_PER_SUITE);
  return all.filter((_, index) => index % stride === 0).map(({ position }) => position);
}

function millionsPerSecond(thoughts: Thought[]): number {
  const sum = (key: "nodes" | "seconds"): number =>
    thoughts.reduce((total, each) => total + each[key], 0);
  assert.ok(sum("nodes") > 0);
  return sum("nodes") / sum("seconds") / 1e6;
}

async function compareWith(program: string, folder: string): Promise<void> {
  const [us, stockfish] = [
    startEngine(OUR_ENGINE),
    startEngine([program], ["Use NNUE value false"]),
  ];
  for (const engine of [us, stockfish]) await engine.think(Position.initial(), MILLISECONDS);
  for (const [name, file] of SUITES) {
    const [ours, theirs]: [Thought[], Thought[]] = [[], []];
    for (const position of evenSample(`${folder}/${file}`)) {
      ours.push(await us.think(position, MILLISECONDS));
      theirs.push(await stockfish.think(position, MILLISECONDS));
    }
    const [ourRate, theirRate] = [millionsPerSecond(ours), millionsPerSecond(theirs)];
    report({
      work: `nodes a second, ${name}`,
      value: ourRate / theirRate,
      unit: "times Stockfish without NNUE",
      atLeast: 1,
      detail: `${rounded(ourRate)} against ${rounded(theirRate)} M nodes/s`,
    });
  }
  us.quit();
  stockfish.quit();
}

const [program, folder] = [findProgram("stockfish"), findInCorpus("evaluation")];
if (program && folder) await compareWith(program, folder);
else reportSkipped("nodes a second", "Stockfish 15, and PLYWISE_CORPUS");

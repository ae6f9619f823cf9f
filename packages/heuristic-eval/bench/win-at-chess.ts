// Five minutes, so `npm run bench` leaves it out. Arguments: the first and the last position, from 1.
import { readFileSync } from "node:fs";
import { parseEpdLines } from "@plywise/movegen";
import { report, reportSkipped } from "@plywise/tooling/benchmarking";
import { findInCorpus, findProgram } from "@plywise/tooling/machine";
import { OUR_ENGINE, startEngine } from "./uci-process";

const MILLISECONDS = 1000;
const SUITE_SIZE = 300;
const TARGET = 280;

const [first = 1, last = SUITE_SIZE] = process.argv.slice(2).map(Number);

async function solve(
  name: string,
  command: string[],
  path: string,
  target?: number,
): Promise<void> {
  const suite = parseEpdLines(readFileSync(path, "utf8")).slice(first - 1, last);
  const engine = startEngine(command);
  const missed: string[] = [];
  for (const { position, operations } of suite) {
    const { best } = await engine.think(position, MILLISECONDS);
    if (!operations.bm?.some((san) => position.formatSan(san) === best))
      missed.push(`${operations.id}`);
  }
  engine.quit();
  report({
    work: `Win at Chess, ${name}`,
    value: suite.length - missed.length,
    unit: `of ${suite.length}`,
    atLeast: suite.length === SUITE_SIZE ? target : undefined,
    detail: `missed: ${missed.join(" ") || "none"}`,
  });
}

const [program, path] = [findProgram("stockfish"), findInCorpus("evaluation/wacnew.epd")];
// The engines run side by side, and need a core each.
if (program && path)
  await Promise.all([
    solve("Plywise", OUR_ENGINE, path, TARGET),
    solve("Stockfish", [program], path),
  ]);
else reportSkipped("Win at Chess", "Stockfish, and PLYWISE_CORPUS");

// Each figure is the peak of a whole process. With `--full` the inputs are 2.3 GB, not 232 MB.
// Other arguments select cases by the start of their names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inFreshProcess, report, reportSkipped, rounded } from "@plywise/tooling/benchmarking";
import { findInCorpus, findProgram } from "@plywise/tooling/machine";
import { scratchFolder } from "@plywise/tooling/scratch";

const GAMES_IN_SAMPLE = 999;
const REPEATS = process.argv.includes("--full") ? 1000 : 100;
const SELECTED = process.argv.slice(2).filter((argument) => argument !== "--full");

interface Case {
  name: string;
  /** The program that compresses the sample. Compressed data can be repeated as plain text can. */
  packer?: string;
  /** Runs before the games are read, and for each of them. */
  before?: string;
  each?: string;
}

const PAUSE = "if (games % 1000 === 0) await new Promise((resume) => setTimeout(resume, 20));";

const CASES: Case[] = [
  { name: "plain" },
  { name: "gzip, slow consumer", packer: "gzip", each: PAUSE },
  { name: "zstd, slow consumer", packer: "zstd", each: PAUSE },
  { name: "zstd without the program", packer: "zstd", before: 'process.env.PATH = "";' },
  { name: "bzip2", packer: "bzip2" },
  {
    name: "keeping a tag of every tenth game",
    each: "if (games % 10 === 0) kept.push(game.tags.Site);",
  },
];

function measure(work: string, reading: string, expected: number): void {
  const { games, peak, seconds } = inFreshProcess<{
    games: number;
    peak: number;
    seconds: number;
  }>(`
    import { fromFiles, readGames } from "@plywise/pgn/node";
    const kept = [];
    let games = 0;
    ${reading}
    const peak = process.resourceUsage().maxRSS * 1024 / 1e6;
    console.log(JSON.stringify({ games, peak, seconds: performance.now() / 1000, kept: kept.length }));`);
  assert.equal(games, expected);
  report({ work, value: peak, unit: "MB", under: 300, detail: `in ${rounded(seconds)} s` });
}

function measureCase({ name, packer, before = "", each = "" }: Case, sample: Buffer): void {
  if (packer && !findProgram(packer)) {
    reportSkipped(name, packer);
    return;
  }
  const bytes = packer
    ? execFileSync(packer, ["-c"], { input: sample, maxBuffer: 2 ** 28 })
    : sample;
  const path = join(folder, "games");
  for (let repeat = 0; repeat < REPEATS; repeat++) appendFileSync(path, bytes);
  const reading = `${before}
    for await (const game of readGames(fromFiles(${JSON.stringify(path)}))) { games++; ${each} }`;
  measure(
    `${rounded((REPEATS * sample.length) / 1e6)} MB, ${name}`,
    reading,
    REPEATS * GAMES_IN_SAMPLE,
  );
  rmSync(path);
}

const folder = scratchFolder();
const samplePath = findInCorpus("lichess/db-2021-10-head.pgn");
const isSelected = ({ name }: Case): boolean =>
  SELECTED.length === 0 || SELECTED.some((start) => name.startsWith(start));
if (samplePath)
  for (const each of CASES.filter(isSelected)) measureCase(each, readFileSync(samplePath));
else reportSkipped("memory on large files", "the corpus");

measure(
  "a gigabyte with no line break, and then a game",
  `function* chunks() {
     for (let count = 0; count < 1024; count++) yield Buffer.alloc(1 << 20, "x");
     yield '\\n[Event "?"] 1. e4 *';
   }
   for await (const game of readGames(chunks(), { onBadGame() {} })) games++;`,
  1,
);

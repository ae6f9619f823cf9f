// Each long command at a usual size and at ten times that, on all cores. Time should grow in step,
// and memory should not. `--only WORD` chooses among them.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { INITIAL_FEN } from "@plywise/movegen";
import { report, reportSkipped, rounded } from "@plywise/tooling/benchmarking";
import { findInCorpus, findProgram } from "@plywise/tooling/machine";
import { PLYWISE } from "@plywise/tooling/plywise-command";
import { scratchFolder } from "@plywise/tooling/scratch";
import { TELL_PEAK } from "./peak-memory";

interface Work {
  readonly name: string;
  /** The command's arguments, for 1 or 10 times the usual size. */
  command(times: number): string[];
}

const folder = scratchFolder();
const input = join(folder, "input");
const env = { ...process.env, XDG_CACHE_HOME: folder };

function fromCorpus(path: string): Buffer {
  return readFileSync(findInCorpus(path) as string);
}

function fileOf(copies: number, copy: (index: number) => string | Uint8Array): string {
  rmSync(input, { force: true });
  for (let index = 0; index < copies; index++) appendFileSync(input, copy(index));
  return input;
}

function repeated(copies: number, content: string | Uint8Array): string {
  return fileOf(copies, () => content);
}

function lichess(): Buffer {
  return fromCorpus("lichess/db-2021-10-head.pgn");
}

function compressed(text: Buffer): Buffer {
  return execFileSync(findProgram("zstd") as string, ["-c"], { input: text });
}

function endingFens(): string {
  const rows = fromCorpus("tablebase/dtm-samples.tsv").toString().trim().split("\n").slice(1);
  const rookEndings = rows.filter((row) => /^KRK/.test(row));
  return rookEndings.map((row) => `${row.split("\t")[1]}\n`).join("");
}

/** Each copy is moved to other years, since a game that occurs twice counts once. */
function distinctGames(copies: number, text: string): string {
  return fileOf(copies, (index) =>
    text.replace(/(?<=\[Date ")\d{4}/g, (year) => `${Number(year) - index}`),
  );
}

function evaluatedGames(): string {
  const matches = "title-matches-evaluated";
  const files = readdirSync(findInCorpus(matches) as string);
  return files.map((file) => fromCorpus(`${matches}/${file}`)).join("\n");
}

function fischerSpassky(copies: number): string {
  return distinctGames(copies, `${fromCorpus("title-matches/WorldChamp1972.pgn")}\n`);
}

function puzzleFens(count: number): string {
  const rows = fromCorpus("puzzles/uniform.csv")
    .toString()
    .split("\n")
    .slice(1, count + 1);
  return rows.map((row) => `${row.split(",")[1]}\n`).join("");
}

/** Fills the cache first, so that neither size pays for the tables. */
function endgame(...words: string[]): string[] {
  measure(["endgame", "--build"]);
  return ["endgame", ...words];
}

function career(copies: number): string {
  return repeated(copies, `${fromCorpus("careers/Karpov.pgn")}\n`);
}

const WORKS: readonly Work[] = [
  { name: "simulate, 100,000 games", command: (n) => ["simulate", "--games", `${n * 100_000}`] },
  {
    name: "simulate --move-weights, 30,000 games",
    command: (n) => ["simulate", "--games", `${n * 30_000}`, "--move-weights", "capture=2,check=2"],
  },
  {
    name: "simulate --starts chess960, 48,000 games",
    command: (n) => ["simulate", "--games", `${n * 48_000}`, "--starts", "chess960"],
  },
  { name: "rarity, 232 MB", command: (n) => ["rarity", repeated(n * 100, lichess())] },
  {
    name: "rarity --as-written, 232 MB as .zst",
    command: (n) => ["rarity", "--as-written", repeated(n * 100, compressed(lichess()))],
  },
  { name: "pgn, 23 MB", command: (n) => ["pgn", repeated(n * 10, lichess())] },
  {
    name: "find --by opening, 116 MB",
    command: (n) => ["find", repeated(n * 50, lichess()), "--by", "opening"],
  },
  {
    name: "find --move O-O, written as PGN, 23 MB",
    command: (n) => ["find", repeated(n * 10, lichess()), "--move", "O-O"],
  },
  {
    name: "find --motif fork, 2.3 MB",
    command: (n) => ["find", repeated(n, lichess()), "--motif", "fork", "--count"],
  },
  {
    name: "table --rows games, as CSV, 23 MB",
    command: (n) => ["table", repeated(n * 10, lichess()), "--out", join(folder, "games.csv")],
  },
  {
    name: "table --rows moves, as Parquet, 23 MB",
    command: (n) => {
      const out = join(folder, "moves.parquet");
      return ["table", repeated(n * 10, lichess()), "--rows", "moves", "--out", out];
    },
  },
  {
    name: "perft --suite, to depth 4",
    command: (n) => {
      const suite = repeated(n, `${fromCorpus("perft/fischer.epd")}\n`);
      return ["perft", "--max-depth", "4", "--suite", suite];
    },
  },
  {
    name: "endgame -, rook endings",
    command: (n) => {
      repeated(n * 10, endingFens());
      return endgame("-", "--json");
    },
  },
  {
    name: "endgame --review, 7.2 MB",
    command: (n) => endgame("--review", career(n * 3), "--csv", join(folder, "moves.csv")),
  },
  {
    name: "endgame --review --syzygy, 2.4 MB",
    command: (n) => endgame("--review", career(n), "--syzygy", findInCorpus("syzygy") as string),
  },
  {
    name: "eval -, rook endings",
    command: (n) => {
      repeated(n * 10, endingFens());
      return ["eval", "-", "--json"];
    },
  },
  {
    name: "search, 3 million nodes",
    command: (n) => ["search", INITIAL_FEN, "--nodes", `${n * 3_000_000}`],
  },
  {
    name: "explain -, 100 puzzles at depth 6",
    command: (n) => {
      repeated(1, puzzleFens(n * 100));
      return ["explain", "-", "--depth", "6", "--json"];
    },
  },
  {
    name: "fit, 23,428 positions",
    command: (n) => {
      const positions = fromCorpus("evaluation/zurichess-quiet-feature-union.epd");
      return ["fit", repeated(n, `${positions}\n`)];
    },
  },
  {
    name: "champions --engine comments, 1,001 games",
    command: (n) => ["champions", "--engine", "comments", distinctGames(n, evaluatedGames())],
  },
  {
    name: "champions --engine builtin, 21 games",
    command: (n) => ["champions", "--engine", "builtin", "--depth", "6", fischerSpassky(n)],
  },
  {
    name: "review --player, 21 games at depth 4",
    command: (n) => [
      ...["review", fischerSpassky(n), "--player", "Spassky", "--engine", "builtin"],
      ...["--depth", "4", "--html", join(folder, "review.html")],
      ...["--pgn", join(folder, `review-${n}.pgn`), "--puzzles", join(folder, `puzzles-${n}.pgn`)],
    ],
  },
];

function measure(command: string[]): { seconds: number; megabytes: number } {
  const stdin = command.includes("-") ? readFileSync(input) : "";
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", TELL_PEAK, PLYWISE, ...command],
    { input: stdin, env, encoding: "utf8", stdio: ["pipe", "ignore", "pipe", "pipe"] },
  );
  const seconds = (performance.now() - start) / 1000;
  assert.equal(status, 0, output[2] ?? undefined);
  return { seconds, megabytes: (Number(output[3]?.trim().split(" ").at(-1)) * 1024) / 1e6 };
}

const { only = "" } = parseArgs({ options: { only: { type: "string" } } }).values;
if (findInCorpus("") && findProgram("zstd")) {
  for (const { name, command } of WORKS.filter((work) => work.name.includes(only))) {
    const usual = measure(command(1));
    const tenfold = measure(command(10));
    const both = (key: keyof typeof usual): string =>
      `${rounded(usual[key])} to ${rounded(tenfold[key])}`;
    report({
      work: name,
      value: tenfold.seconds / usual.seconds,
      unit: "times as long",
      detail: `${both("seconds")} s, ${both("megabytes")} MB`,
    });
  }
} else {
  reportSkipped("commands at ten times their size", "PLYWISE_CORPUS and zstd");
}

// An installed `plywise` at work, far from the checkout.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { layOutInputs } from "../docs/stage";
import { findInCorpus } from "../machine";
import { runProgram } from "../run-program";

type Trial = [shellWords: string, prints: RegExp];

const FORK = "r3k3/8/8/3N4/8/8/P7/4K3 w";
const ENGINE = "--engine builtin --threads 2";
const FILES = {
  "ending.pgn": '[FEN "8/8/8/8/8/2k5/8/K5R1 w - - 0 1"]\n\n1. Rg3+ Kc2 2. Rc3+ Kxc3 1/2-1/2\n',
  "illegal.pgn": "1. e4 e5 2. Ke3 *\n",
  "fork.epd": `${FORK} - - pv Nc7+ Kd7 Nxa8;\n`,
};

/** Between them they load every package, start threads, and use what is imported only on demand. */
const TRIALS: Trial[] = [
  ["perft --depth 4 --json", /"nodes":197281/],
  ["pgn illegal.pgn --keep-legal", /1\. e4 e5 /],
  ["find games.pgn.zst --move Kd2#", /Lasker.*Kd2# 1-0/s],
  ["find games.pgn --opening Philidor --count --by year --json", /"hits":1,.*"key":"?1858/],
  ["find games.pgn --motif mate --json", /Morphy/],
  ["table games.pgn --rows moves --out moves.parquet && head -c 4 moves.parquet", /PAR1/],
  ["table games.pgn --columns white,eco", /"Morphy, Paul",C41/],
  ["rarity games.pgn.zst --json", /"Kd2#":1/],
  ["notations Qh4# --games --json", /"Qh4#":\[.*"Qh4#"\]/],
  ["simulate --games 20000 --threads 2 --json --html run.html --csv run.csv", /"games":20000/],
  ["simulate --games 960 --starts chess960 --move-weights capture=2 --json", /"byStart"/],
  // The package is optional, and was not installed.
  ["simulate --games 1 --gpu 2>&1 || true", /npm install webgpu/],
  ["exact --ply 4 --json", /32183\/989520000/],
  ["endgame k7/8/1K6/8/8/8/8/7R w --json --no-cache", /"best":\["Rh8#"\]/],
  ["endgame --build KRK --json", /"ending":"KRK"/],
  ["endgame --review ending.pgn --json --html ending.html", /"san":"Rc3\+".*"winToDraw"/],
  ["endgame --list-cache --json", /"ending":"KRK"/],
  ["endgame --clear-cache", /: 1 ending/],
  [`explain ${FORK} --depth 4 --json --html fork.html`, /"best":"Nc7\+"/],
  [`explain ${FORK} --depth 4 --move a3 --json`, /"missed":\[\{"name":"fork"/],
  ["explain - --json < fork.epd", /"name":"fork"/],
  [`champions games.pgn ${ENGINE} --nodes 200 --sample 0.9 --json`, /Morphy/],
  [
    `review games.pgn --player Thomas ${ENGINE} --depth 3 --json --html review.html --pgn review.pgn --puzzles puzzles.pgn`,
    /"mistakes":\[\{/,
  ],
];

/** A distance to mate of `null` shows that the files answered. */
const SYZYGY_TRIAL: Trial = [
  'endgame k7/8/1K6/8/8/r7/8/2Q4R w --syzygy "$PLYWISE_CORPUS/syzygy" --json',
  /^\{"result":"win","plies":null,"dtz":1/,
];

export async function faultsOfCommand(plywise: string, folder: string): Promise<string[]> {
  const trials = findInCorpus("syzygy") ? [...TRIALS, SYZYGY_TRIAL] : TRIALS;
  layOutInputs(folder, " games.pgn.zst ");
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const where = { folder, env: { ...process.env, XDG_CACHE_HOME: join(folder, "cache") } };
  const faults: string[] = [];
  for (const [words, prints] of trials) {
    const { status, stdout, stderr } = await runProgram(
      "sh",
      ["-c", `"$0" ${words}`, plywise],
      where,
    );
    if (status !== 0 || !prints.test(stdout)) faults.push(`plywise ${words}: ${stderr}${stdout}`);
  }
  return faults;
}

// The peer reads a tenth of the Lichess file, which repeats itself; with `--full` it reads it all.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@plywise/pgn/node";
import { countNotations, fromFiles, type RarityCounts } from "@plywise/san-rarity/node";
import {
  fastestOf,
  inFreshProcess,
  report,
  reportSkipped,
  rounded,
} from "@plywise/tooling/benchmarking";
import { findInCorpus, findProgram } from "@plywise/tooling/machine";
import { scratchFolder } from "@plywise/tooling/scratch";
import { PgnParser, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { countInChessops } from "../test/chessops-counts";

const REPEATS = 100;
const PEER_REPEATS = process.argv.includes("--full") ? REPEATS : 10;
const MONTH_BYTES = 30e9;

interface Pile {
  path: string;
  /** Of its text. */
  bytes: number;
  counts: Record<string, number>;
}

/** Reading and replaying only: the peer is spared the canonical SAN and the counting. */
function replayInChessops(text: string, repeats: number): void {
  const parser = new PgnParser((game) => {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      const move = parseSan(position, san);
      if (!move) break;
      position.play(move);
    }
  });
  for (let repeat = 0; repeat < repeats; repeat++) parser.parse(text, { stream: true });
  parser.parse("");
}

async function peerSpeed(text: string, repeats: number): Promise<number> {
  const { seconds } = await fastestOf(2, () => replayInChessops(text, repeats));
  return (text.length * repeats) / seconds;
}

async function ourSpeed(pile: Pile, asWritten: boolean, threads: number = 1): Promise<number> {
  const { result, seconds } = await fastestOf<RarityCounts>(3, () =>
    countNotations(fromFiles(pile.path), { asWritten, threads, includeSetups: true }),
  );
  assert.deepEqual(result.counts, pile.counts);
  return pile.bytes / seconds;
}

function reportRatio(work: string, ours: number, peer: number, atLeast?: number): void {
  const detail = `${rounded(ours / 1e6)} against ${rounded(peer / 1e6)} MB/s`;
  report({ work, value: ours / peer, unit: "times chessops", atLeast, detail });
}

function reportMemory(work: string, path: string, threads: number): void {
  const peak = inFreshProcess<number>(`
    import { countNotations, fromFiles } from "@plywise/san-rarity/node";
    await countNotations(fromFiles(${JSON.stringify(path)}), { threads: ${threads} });
    console.log(process.resourceUsage().maxRSS * 1024 / 1e6);`);
  report({ work: `memory, ${work}`, value: peak, unit: "MB", under: 300 });
}

/** A frame for each copy of the sample, so that the repeats do not shrink the archive. */
async function measureArchive(plain: Pile, sample: Buffer, peer: number): Promise<void> {
  const zstd = findProgram("zstd");
  if (!zstd) return reportSkipped(".zst", "zstd");
  const frame = execFileSync(zstd, ["-19", "-c"], { input: sample });
  const pile = { ...plain, path: `${plain.path}.zst` };
  writeFileSync(pile.path, Buffer.concat(Array(REPEATS).fill(frame)));
  const compression = sample.length / frame.length;

  const replayed = await ourSpeed(pile, false);
  reportRatio(".zst, replayed", replayed, peer);
  report({
    work: "a month of 30 GB as .zst, replayed",
    value: (MONTH_BYTES * compression) / replayed / 3600,
    unit: "hours",
    detail: `compressed ${rounded(compression)} to 1`,
  });
  const written = await ourSpeed(pile, true);
  reportRatio(".zst, as written", written, peer);
  const alone = await fastestOf(3, () =>
    execFileSync(zstd, ["-dc", pile.path], { stdio: "ignore" }),
  );
  const value = (100 * written * alone.seconds) / pile.bytes;
  report({
    work: ".zst, as written",
    value,
    unit: "% of the speed of zstd -dc alone",
    atLeast: 80,
  });
  reportMemory(".zst, one thread", pile.path, 1);
  reportMemory(".zst, two threads", pile.path, 2);
}

async function measureLichess(samplePath: string): Promise<void> {
  const sample = readFileSync(samplePath);
  const text = sample.toString("latin1");
  const once = Object.entries(countInChessops(text).counts);
  const pile = {
    path: join(scratchFolder(), "lichess.pgn"),
    bytes: sample.length * REPEATS,
    counts: Object.fromEntries(once.map(([san, count]) => [san, count * REPEATS])),
  };
  for (let copy = 0; copy < REPEATS; copy++) writeFileSync(pile.path, sample, { flag: "a" });

  const peer = await peerSpeed(text, PEER_REPEATS);
  reportRatio("Lichess, replayed", await ourSpeed(pile, false), peer, 45);
  reportRatio("Lichess, as written", await ourSpeed(pile, true), peer, 100);
  reportRatio("Lichess, replayed on two threads", await ourSpeed(pile, false, 2), peer);
  reportMemory("one thread", pile.path, 1);
  await measureArchive(pile, sample, peer);
}

async function measureCareers(path: string): Promise<void> {
  const text = (await listFiles(path)).map((file) => readFileSync(file, "latin1")).join("\n");
  const pile = { path, bytes: text.length, counts: countInChessops(text).counts };
  const { seconds } = await fastestOf(1, () => replayInChessops(text, 1));
  reportRatio("careers, replayed", await ourSpeed(pile, false), text.length / seconds);
}

const sample = findInCorpus("lichess/db-2021-10-head.pgn");
const careers = findInCorpus("careers");
if (sample && careers) {
  await measureLichess(sample);
  await measureCareers(careers);
} else {
  reportSkipped("counting notations", "PLYWISE_CORPUS");
}

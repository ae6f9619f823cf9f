import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { listFiles, readGames, readTags } from "@plywise/pgn/node";
import { fastestOf, report, reportSkipped, rounded } from "@plywise/tooling/benchmarking";
import { findInCorpus } from "@plywise/tooling/machine";
import { PgnParser, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";

const CHUNK_BYTES = 1 << 16;

/** Each input is repeated to about 20 MB. */
const INPUTS = [
  { name: "Lichess dump", path: "lichess/db-2021-10-head.pgn", repeats: 10 },
  { name: "Lichess with analysis", path: "lichess/api-evals-clocks.pgn", repeats: 5 },
  { name: "careers", path: "careers", repeats: 1 },
];

/** The clocks of the final positions agree only if both sides played the same moves. */
interface Totals {
  games: number;
  plies: number;
  finalClocks: number;
}

function* inChunks(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

async function ourTotals(bytes: Buffer, variations: boolean): Promise<Totals> {
  const totals = { games: 0, plies: 0, finalClocks: 0 };
  for await (const { moves, end } of readGames(inChunks(bytes), { variations })) {
    totals.games++;
    totals.plies += moves.length;
    totals.finalClocks += end.halfmoves;
  }
  return totals;
}

function chessopsTotals(bytes: Buffer): Totals {
  const totals = { games: 0, plies: 0, finalClocks: 0 };
  const parser = new PgnParser((game) => {
    const position = startingPosition(game.headers).unwrap();
    for (const { san } of game.moves.mainline()) {
      position.play(parseSan(position, san) ?? assert.fail(san));
      totals.plies++;
    }
    totals.games++;
    totals.finalClocks += position.halfmoves;
  });
  const decoder = new TextDecoder();
  for (const chunk of inChunks(bytes)) {
    parser.parse(decoder.decode(chunk, { stream: true }), { stream: true });
  }
  parser.parse("");
  return totals;
}

async function countHeaders(bytes: Buffer): Promise<number> {
  let games = 0;
  for await (const { tags } of readTags(inChunks(bytes))) if (tags.White !== undefined) games++;
  return games;
}

for (const { name, path, repeats } of INPUTS) {
  const found = findInCorpus(path);
  if (!found) {
    reportSkipped(name, "the corpus");
    continue;
  }
  const files = (await listFiles(found)).flatMap((file) => [
    readFileSync(file),
    Buffer.from("\n\n"),
  ]);
  const bytes = Buffer.concat(Array(repeats).fill(files).flat());
  const speed = (seconds: number): number => bytes.length / 1e6 / seconds;

  // chessops builds the variations but plays only the main line.
  const ours = await fastestOf(5, () => ourTotals(bytes, false));
  const theirs = await fastestOf(2, () => chessopsTotals(bytes));
  assert.deepEqual(ours.result, theirs.result);
  report({
    work: `${name}, main lines replayed`,
    value: theirs.seconds / ours.seconds,
    unit: "times chessops",
    atLeast: 5,
    detail: `${rounded(speed(ours.seconds))} against ${rounded(speed(theirs.seconds))} MB/s`,
  });

  const trees = await fastestOf(2, () => ourTotals(bytes, true));
  assert.deepEqual(trees.result, theirs.result);
  report({ work: `${name}, variations played too`, value: speed(trees.seconds), unit: "MB/s" });

  const headers = await fastestOf(3, () => countHeaders(bytes));
  assert.equal(headers.result, theirs.result.games);
  report({ work: `${name}, tags alone`, value: speed(headers.seconds), unit: "MB/s" });
}

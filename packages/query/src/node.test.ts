import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseGames } from "@plywise/pgn";
import { seededPicker } from "@plywise/tooling/random-games";
import { scratchFolder } from "@plywise/tooling/scratch";
import { assertResumes } from "@plywise/tooling/stored-checkpoint";
import { needProgram } from "@plywise/tooling/testing";
import { afterAll, expect, test } from "vitest";
import { replayInChessops } from "../test/chessops-search";
import { findInPgnExtract } from "../test/pgn-extract";
import { randomPgn } from "../test/random-pgn";
import { countGames, findGames, fromFiles } from "./node";

const folder = scratchFolder(afterAll);

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a position is found in the games in which pgn-extract finds it", async (context) => {
  const program = needProgram(context, "pgn-extract");
  const pgn = randomPgn(120);
  const path = saved("random.pgn", pgn);
  const games = replayInChessops(pgn);
  const pick = seededPicker(3);
  for (let round = 0; round < 12; round++) {
    const { fens } = games[pick(games.length)];
    const fen = fens[1 + pick(round % 2 ? Math.min(3, fens.length - 1) : fens.length - 1)];
    const theirs = parseGames(findInPgnExtract(program, path, fen, folder)).map(
      ({ tags }) => tags.Round,
    );
    const ours = [];
    for await (const { game } of findGames(fromFiles(path), { fen: fen.split(" ")[0] }))
      ours.push(game.tags.Round);
    expect(ours, fen).toEqual(theirs);
  }
});

/** Over 32 MiB of text, which threads are started for. */
const LONG_GAME = `[Event "?"]\n\n1. e4 {${"long ".repeat(2000)}} e5 1-0\n\n`;
const large = () => saved("large.pgn", LONG_GAME.repeat(3500));

test("threads and archives give the same counts", async () => {
  const files = fromFiles([large(), saved("small.pgn.gz", gzipSync("1. e4 c5 0-1"))]);
  expect(
    await countGames(files, { opening: "B20-C20", ply: { from: 1 } }, { by: "move", threads: 2 }),
  ).toEqual({
    games: 3501,
    hits: 3501,
    skipped: 0,
    groups: [
      { key: "e5", games: 3500, white: 3500, draws: 0, black: 0 },
      { key: "c5", games: 1, white: 0, draws: 0, black: 1 },
    ],
  });
});

test("a run that failed resumes from its checkpoint, but not with another sift", async () => {
  const [path, checkpoint] = [saved("two.pgn", LONG_GAME.repeat(900)), join(folder, "checkpoint")];
  const indices = [];
  const run = (more) =>
    countGames(
      fromFiles(path),
      {},
      { checkpoint, threads: 1, sift: () => true, siftName: "a", ...more },
    );
  const stop = new AbortController();
  const onHit = (_, index) => {
    indices.push(index);
    if (index === 0) setImmediate(() => stop.abort());
  };
  await expect(run({ onHit, signal: stop.signal })).rejects.toMatchObject({ code: "aborted" });
  await expect(run({ siftName: "b" })).rejects.toThrow("siftName");
  await expect(run({ siftName: undefined })).rejects.toThrow("needs a siftName");
  expect((await run({ onHit })).groups).toEqual([
    { key: "all", games: 900, white: 900, draws: 0, black: 0 },
  ]);
  expect(new Set(indices).size).toBe(900);
});

test("a count goes on from a checkpoint of format 1", (context) =>
  assertResumes(
    context,
    new URL("../fixtures/count-format-1.checkpoint", import.meta.url),
    (options) =>
      countGames(
        fromFiles(["games.pgn", "games.pgn"]),
        { move: "e5" },
        { ...options, by: "player" },
      ),
  ));

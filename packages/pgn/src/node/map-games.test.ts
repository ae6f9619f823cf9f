import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { startProcess, startRedis } from "@plywise/tooling/background";
import { PLYWISE } from "@plywise/tooling/plywise-command";
import { scratchFolder } from "@plywise/tooling/scratch";
import { needProgram } from "@plywise/tooling/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { listing } from "../../fixtures/game-tasks.js";
import { defineGameTask, fromFiles, mapGames } from "../node";

const folder = scratchFolder(afterAll);

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Four lines. */
const game = (round, moves = "1. e4 e5 *") => `[Round "${round}"]\n\n${moves}\n\n`;
const rounds = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const games = (from, count) =>
  rounds(from, count)
    .map((round) => game(round))
    .join("");
const listed = (from, count) => rounds(from, count).map((round) => `${round} e4 e5`);

// Shards that begin in this comment see games that are none, and that would make the task throw.
const QUOTING = game("q", `1. d4 {${'\n\n[Event "Quoted"]\n\n1. c4 *'.repeat(40)}} *`);
const PLAIN = saved("a.pgn", games(1, 30) + game("x", "1. Ke2 *") + QUOTING + games(31, 10));
const SOURCE = fromFiles([PLAIN, saved("b.pgn.gz", gzipSync(games(41, 40)))]);
const EXPECTED = { result: [...listed(1, 30), "q d4", ...listed(31, 50)], games: 81, skipped: 1 };
const OPTIONS = { params: { tag: "Round" }, onBadGame() {} };

test.each([1, 2])("%i threads see every game once, in order", async (threads) => {
  const places = [];
  const onBadGame = ({ place }) => places.push(place);
  expect(await mapGames(listing, SOURCE, { ...OPTIONS, threads, onBadGame })).toEqual(EXPECTED);
  expect(places).toMatchObject([{ file: PLAIN, line: 123, game: 31 }]);
});

test("a worker answers it with --tasks", async (context) => {
  const { url } = await startRedis(onTestFinished, needProgram(context, "redis-server"));
  const flags = ["--queue", url, "--threads", "1", "--tasks", fileURLToPath(listing.module)];
  startProcess(onTestFinished, process.execPath, [PLYWISE, "worker", ...flags]);
  expect(await mapGames(listing, SOURCE, { ...OPTIONS, queue: url })).toEqual(EXPECTED);
});

test("a stopped run resumes, but not with other params", async () => {
  const options = { ...OPTIONS, threads: 1, checkpoint: join(folder, "checkpoint") };
  const controller = new AbortController();
  const stopping = { signal: controller.signal, onBadGame: () => controller.abort() };
  await expect(mapGames(listing, SOURCE, { ...options, ...stopping })).rejects.toMatchObject({
    code: "aborted",
  });
  await expect(mapGames(listing, SOURCE, { ...options, params: { tag: "Site" } })).rejects.toThrow(
    "differs in params",
  );
  expect(await mapGames(listing, SOURCE, { ...options, onBadGame: undefined })).toEqual(EXPECTED);
});

test("a user's own files are read through pgnFiles, though they have paths", async () => {
  const source = { paths: [PLAIN], pgnFiles: () => [{ name: "x", chunks: [games(7, 2)] }] };
  expect((await mapGames(listing, source, OPTIONS)).result).toEqual(listed(7, 2));
});

test("a filter chooses games", async () => {
  const filter = { tags: { Round: "7*" } };
  const { result } = await mapGames(listing, games(1, 72), { ...OPTIONS, threads: 1, filter });
  expect(result).toEqual([...listed(7, 1), ...listed(70, 3)]);
});

test("a task that throws is given the true place of the game", async () => {
  const path = saved("untagged.pgn", `${games(1, 50)}[Event "No round"]\n\n1. e4 *\n`);
  await expect(mapGames(listing, fromFiles(path), OPTIONS)).rejects.toMatchObject({
    code: "task-failed",
    place: { file: path, line: 201, game: 51 },
    cause: { name: "TypeError" },
  });
});

const counting = { name: "count", initial: () => 0, add: (n) => n + 1, merge: (a, b) => a + b };
const count = (change, options) =>
  mapGames(defineGameTask({ ...counting, ...change }), game(1), { threads: 1, ...options });

test.each([
  ["add must be a function", () => count({ add: undefined })],
  ["what add returns", () => count({ add() {} })],
  ["what merge returns", () => count({ merge() {} })],
  ["params must be left out", () => count({}, { params: 1 })],
  ["defineGameTask", () => mapGames(counting, game(1))],
])("a slip is named: %s", async (words, call) => {
  await expect(async () => call()).rejects.toThrow(words);
});

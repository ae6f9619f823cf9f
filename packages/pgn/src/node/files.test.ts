import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@plywise/tooling/scratch";
import { afterAll, expect, test } from "vitest";
import { readAll, sansOf } from "../../test/support";
import { fromFiles, listFiles, readGames } from "../node";

const folder = scratchFolder(afterAll);
const at = (path) => join(folder, path);
mkdirSync(at("games/older"), { recursive: true });
mkdirSync(at("none"));
writeFileSync(at("games/b.PGN"), "1. b4");
writeFileSync(at("games/a.pgn"), "1. a4");
writeFileSync(at("games/._a.pgn"), "\0\x05\x16\x07");
writeFileSync(at("games/notes.txt"), "1. h4");
writeFileSync(at("games/older/c.pgn.gz"), gzipSync("1. c4"));
writeFileSync(at("misnamed.pgn"), gzipSync("1. d4"));
writeFileSync(at("empty.pgn"), "");
symlinkSync(at("games"), at("games/older/loop"), "junction");

test("a folder stands for its PGN files, in order", async () => {
  const files = await listFiles(pathToFileURL(at("games")));
  expect(files.map((file) => relative(at("games"), file))).toEqual([
    "a.pgn",
    "b.PGN",
    join("older", "c.pgn.gz"),
  ]);
});

test("each file has its own games and errors, and a bad one does not stop the rest", async () => {
  const paths = ["missing.pgn", "games", "empty.pgn", "none", "misnamed.pgn"].map(at);
  const { games, errors } = await readAll(fromFiles(paths));
  expect(games.map(sansOf)).toEqual(["a4", "b4", "c4", "d4"]);
  expect(games[1].place).toEqual({ file: at("games/b.PGN"), line: 1, game: 1 });
  expect(errors.map(({ message }) => message)).toEqual([
    `${at("missing.pgn")}: cannot be read: no such file or directory`,
    `${at("empty.pgn")}: no games: the input is empty`,
    `${at("none")}: no games: the folder has no PGN files`,
  ]);
});

test("without a handler, a bad file is thrown", async () => {
  const games = readGames(fromFiles(at("missing.pgn")));
  await expect(games.next()).rejects.toMatchObject({ code: "unreadable-file" });
});

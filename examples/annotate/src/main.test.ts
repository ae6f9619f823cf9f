import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseGames } from "@plywise/pgn";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

const annotate = (input) => spawnSync(process.execPath, [MAIN, "-"], { input, encoding: "utf8" });

const notesOn = ({ nags, comments, variations }) => ({
  nags,
  text: comments.join(" "),
  instead: variations.map(({ moves: [move] }) => [move.san, ...move.comments].join(" ")),
});

test("blunders get their reasons, a missed mate its move, and the user's own notes stay", () => {
  const { status, stdout } = annotate(
    '[White "Me"]\n\n1. e4 {Mine. [%clk 0:03:00]} (1. d4) e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 0-1',
  );
  const [{ tags, moves }] = parseGames(stdout);
  expect([status, tags.White, moves[0].clockSeconds]).toEqual([0, "Me", 180]);
  expect(notesOn(moves[0])).toEqual({ nags: [], text: "Mine.", instead: ["d4"] });
  expect(notesOn(moves[5])).toMatchObject({
    nags: [4],
    text: "Blunder. After Nf6 Qxf7#: Black is mated.",
  });
  expect(notesOn(moves[6])).toEqual({
    nags: [4],
    text: expect.stringMatching(/^Blunder. After d3 Nxh5 .*Black .* a queen.* Misses mate in 1\.$/),
    instead: ["Qxf7# After Qxf7#: Black is mated."],
  });
});

test("a rare move gets its count, and a bad game is reported and passed over", () => {
  const { status, stdout, stderr } = annotate(
    '1. Ke3 *\n\n[FEN "4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1"]\n\n1. O-O# 1-0\n\n1. e4 -- *',
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('game 1: "Ke3" is illegal')]);
  expect(parseGames(stdout).map(({ moves }) => moves.flatMap(({ comments }) => comments))).toEqual([
    ["Rare: 16,754 in 5 billion Lichess games."],
    [],
  ]);
});

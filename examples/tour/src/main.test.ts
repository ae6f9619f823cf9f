import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "@plywise/tooling/scratch";
import { expect, onTestFinished, test } from "vitest";

const TOUR = fileURLToPath(new URL("../dist/main.js", import.meta.url));

/** As `npm start -- games.pgn` runs it from the folder that holds the file. */
function tourOf(pgn) {
  const folder = scratchFolder(onTestFinished);
  writeFileSync(join(folder, "games.pgn"), pgn);
  return spawnSync(process.execPath, [TOUR, "games.pgn"], {
    encoding: "utf8",
    env: { ...process.env, INIT_CWD: folder },
  });
}

test("the famous games answer all five questions", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [TOUR], { encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /in 12 games.*checkmate +15\.\d%.*win in 51 plies: c7.*Nxg7\+ Kd8 Qf6\+ Nxf6 Be7#.*average error/s,
  );
});

test("a user's file is read past its bad game, and names stay text", () => {
  const { status, stdout, stderr } = tourOf(
    '1. Ke3 *\n\n[White "A\u001b[2J"]\n[FEN "k7/8/1K6/8/8/8/8/7R w"]\n\n1. Rh8# 1-0',
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining("games.pgn:1: game 1: ")]);
  expect(stdout).toMatch(/Rh8#.*1 move with four men or fewer, 1 of them perfect/s);
  expect(stdout).not.toContain("\u001b");
});

test("a file with no games gets a plain message", () => {
  expect(tourOf("")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^[^\n]*no games[^\n]*\n$/),
  });
});

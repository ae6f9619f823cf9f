import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

const game = (white, black, moves) =>
  `[WhiteElo "${white}"]\n[BlackElo "${black}"]\n\n${moves}\n\n`;

test("each first move has White's score in its band of ratings", () => {
  const input = [
    game(1500, 1700, "1. d4 0-1"),
    game(1900, 1900, "1. e4 1-0"),
    game(1600, 1650, "1. e4 c5 1/2-1/2"),
    game(1600, 1600, "1. e4 *"),
    game("?", 2500, "1. Nf3 1-0"),
  ].join("");
  expect(execFileSync(process.execPath, [MAIN, "-"], { input, encoding: "utf8" })).toBe(
    [
      "Unrated",
      "  1. Nf3  100.0% of 1",
      "Rated from 1600",
      "  1. e4    75.0% of 2",
      "  1. d4     0.0% of 1\n",
    ].join("\n"),
  );
});

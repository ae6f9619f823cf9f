import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonLines, plywise } from "@plywise/tooling/plywise-command";
import { scratchFolder } from "@plywise/tooling/scratch";
import { expect, onTestFinished, test } from "vitest";

const KINGS = "k7/8/8/8/8/8/8/K7 w - - 0 1";

test("counts from the start, or from a FEN with or without quotes", () => {
  expect(plywise(["perft", "--depth", "3"]).stdout).toBe("8,902 nodes at depth 3\n");
  expect(plywise(["perft", ...KINGS.split(" "), "--depth", "2", "--json"]).stdout).toBe(
    '{"nodes":9}\n',
  );
  expect(
    JSON.parse(plywise(["perft", KINGS, "--depth", "2", "--divide", "--json"]).stdout),
  ).toEqual({
    nodes: 9,
    divide: ["a2", "b1", "b2"].map((to) => ({ uci: `a1${to}`, san: `K${to}`, nodes: 3 })),
  });
});

test("a bad line of standard input is reported, and the others are answered in step", () => {
  const { status, stdout, stderr } = plywise(["perft", "-", "--depth", "1", "--json"], {
    input: `${KINGS}\r\n\r\nbad\u001b\r\n${KINGS}`,
  });
  expect(jsonLines(stdout)).toMatchObject([{ nodes: 3 }, { code: "malformed-fen" }, { nodes: 3 }]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^stdin:3: malformed FEN/)]);
});

test("a suite in UTF-16 is read, and a wrong count names its line", () => {
  const suite = join(scratchFolder(onTestFinished), "suite.epd");
  writeFileSync(suite, `\ufeff${KINGS} ;D1 3 ;D2 9\r\n${KINGS} ;D1 3 ;D2 10\r\n`, "utf16le");
  const { status, stdout, stderr } = plywise(["perft", "--suite", suite, "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { positions: 2, failed: 1 }]);
  expect(stderr).toContain("suite.epd:2: depth 2 gives 9 nodes, not 10");
  expect(plywise(["perft", "--suite", suite, "--max-depth", "1"]).status).toBe(0);
});

test.each([
  [["--suite", "missing.epd"], 1, "missing.epd: cannot be read: no such file"],
  [["--suite", "-"], 1, "stdin: no positions"],
  [["8/8/8/8/8/8/8/8", "--depth", "1"], 1, "no white king"],
  [[], 2, "--depth"],
  [["--depth", "many"], 2, "whole number"],
  [["--depth", "1", "--suite", "a.epd"], 2, "cannot be used with"],
])("%j exits %i with a plain message", (args, status, message) => {
  expect(plywise(["perft", ...args])).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

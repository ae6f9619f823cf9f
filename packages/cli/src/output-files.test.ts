import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PLYWISE, plywise } from "@plywise/tooling/plywise-command";
import { scratchFolder } from "@plywise/tooling/scratch";
import { afterAll, expect, test } from "vitest";

const folder = scratchFolder(afterAll);
const [games, other, missing] = ["games.txt", "other.pgn", "no/file"].map((name) =>
  join(folder, name),
);
for (const file of [games, other]) writeFileSync(file, "1. e4 *");

const SIMULATE = ["simulate", "--games", "1"];

test.each([
  [[...SIMULATE, "--html", missing], 1, "no/file: cannot be written: no such file"],
  [[...SIMULATE, "--csv", folder], 1, "cannot be written: it is a folder"],
  [[...SIMULATE, "--csv", "-", "--json"], 2, "only one of"],
  [[...SIMULATE, "--csv", join(folder, "new"), "--checkpoint", `${folder}/./new`], 2, "also uses"],
  [[...SIMULATE, "--html", "--json"], 2, "It must name a file"],
  [["champions", games, "--pgn", games], 2, "also uses"],
  [["champions", "--pgn", other, games], 2, "takes the name of a file to write"],
  [["rarity", "--html", other, games], 2, "takes the name of a file to write"],
])("%j is refused before the work", (args, status, message) => {
  expect(plywise(args)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
  expect(readFileSync(games, "utf8") + readFileSync(other, "utf8")).toBe("1. e4 *1. e4 *");
});

test("a run without an answer leaves an older report alone", () => {
  expect(plywise(["eval", "-", "--csv", games], { input: "nonsense\n" }).status).toBe(1);
  expect(readFileSync(games, "utf8")).toBe("1. e4 *");
});

test("long reports are finished after the reader of the pipe has gone", async () => {
  const [csv, html] = [join(folder, "long.csv"), join(folder, "long.html")];
  const child = spawn(process.execPath, [
    PLYWISE,
    "eval",
    "-",
    "--weights",
    "material",
    "--csv",
    csv,
    "--html",
    html,
  ]);
  child.stdout.destroy();
  // More than is held in memory before the first write.
  child.stdin.end("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n".repeat(2000));
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(readFileSync(csv, "utf8").match(/\r\n/g)).toHaveLength(1 + 2000 * 5);
  const page = readFileSync(html, "utf8");
  expect([page.match(/<article>/g).length, page.includes("stops after 100")]).toEqual([100, true]);
});

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { startProcess, startRedis } from "@plywise/tooling/background";
import { jsonLines, PLYWISE, plywise } from "@plywise/tooling/plywise-command";
import { scratchFolder } from "@plywise/tooling/scratch";
import { needProgram } from "@plywise/tooling/testing";
import { afterAll, expect, test } from "vitest";

const folder = scratchFolder(afterAll);

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const games = saved(
  "games.pgn",
  `[White "Ann"]\n\n1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0

[White "Bo"]\n\n1. d4 c6 2. e4 e5 0-1

[White "Cy"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n`,
);
const find = (...args) => plywise(["find", games, ...args]);

test("games are written with their hit marked", () => {
  const { stdout } = find("--line", "1. e4 c6 2. d4", "--white", "Bo");
  expect(stdout.match(/^1\..*/gm)).toEqual(["1. d4 c6 2. e4 { Hit } 2... e5 0-1"]);
});

test("a query file and repeated flags give a line of JSON for each game", () => {
  const query = saved("query.json", '{ "not": { "turn": "white" } }');
  const { stdout } = find(
    "--query",
    query,
    "--move",
    "role=queen,mate",
    "--move",
    "Nd6",
    "--ply=-2..",
    "--json",
  );
  expect(jsonLines(stdout)).toMatchObject([
    {
      tags: { White: "Cy" },
      ply: 3,
      fen: "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2",
    },
  ]);
});

test("the next moves are counted with White's score", () => {
  expect(find("--pieces", "Pd4 Pe4 pc6", "--by", "move").stdout).toMatch(
    /^2 of 3 games fit\.\n\nMove .*\nd5 +1 +50\.0% +1 +0 +0 +100\.0%\ne5 +1 .* 0\.0%\n$/,
  );
});

test("a motif is looked for in the last moves, or after a hit", () => {
  expect(jsonLines(find("--motif", "smotheredMate", "--json").stdout)).toMatchObject([
    { tags: { White: "Ann" }, ply: 10, move: "Nd6#" },
  ]);
  const fork =
    '[FEN "r3k3/8/8/3N4/8/8/P7/4K3 w"]\n\n1. Nc7+ Kd7 2. Nxa8 Kc8 3. a4 Kd8 4. a5 Kc8 5. a6 Kd8 6. Kd2 *';
  const count = (...args) =>
    JSON.parse(
      plywise(["find", "-", "--motif", "fork", "--count", "--json", ...args], { input: fork })
        .stdout,
    ).hits;
  expect([count("--pieces", "Nd5"), count()]).toEqual([1, 0]);
});

test("with a checkpoint, the same command gives all games again, even after a kill", () => {
  const checkpoint = join(folder, "checkpoint");
  const run = () => find("--ending", "checkmate", "--checkpoint", checkpoint);
  const { stdout } = run();
  expect(stdout.match(/# \{ Hit \}/g)).toHaveLength(2);
  const kept = readFileSync(`${checkpoint}.pgn-hits`, "utf8");
  writeFileSync(`${checkpoint}.pgn-hits`, `${kept.slice(0, -20)}${kept}`);
  expect(run().stdout).toBe(stdout);
  writeFileSync(`${checkpoint}.pgn-hits`, "");
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("lacks games") });
});

test("a search that a release stored gives its games again", (context) => {
  const fixtures = fileURLToPath(new URL("../../../../query/fixtures", import.meta.url));
  const [copy, workingFolder] = [join(folder, "stored"), process.cwd()];
  cpSync(fixtures, copy, { recursive: true });
  context.onTestFinished(() => process.chdir(workingFolder));
  process.chdir(copy);
  const flags = ["--move", "Qh4", "--checkpoint", "command-format-1.checkpoint"];
  expect(plywise(["find", "games.pgn", ...flags])).toEqual({
    status: 0,
    stdout: expect.stringContaining("1. f3 e5 2. g4 { Hit } 2... Qh4# 0-1"),
    stderr: "plywise: the checkpoint holds the whole run\n",
  });
});

test("a worker finds games in a file that it reads, and in an archive that it is sent", async (context) => {
  const { url } = await startRedis(context.onTestFinished, needProgram(context, "redis-server"));
  startProcess(context.onTestFinished, process.execPath, [PLYWISE, "worker", "--queue", url]);
  const archive = saved("more.pgn.gz", gzipSync('[White "Di"]\n\n1. g4 e5 2. f3 Qh4# 0-1'));
  const { stdout } = find(archive, "--move", "mate", "--json", "--queue", url);
  expect(jsonLines(stdout).map(({ tags, ply, move }) => [tags.White, ply, move])).toEqual([
    ["Ann", 10, "Nd6#"],
    ["Cy", 3, "Qh4#"],
    ["Di", 3, "Qh4#"],
  ]);
});

test("a FEN that stops before its en passant square fits with one too", () => {
  const fen = "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq";
  const args = ["find", "-", "--fen", fen, "--json"];
  expect(jsonLines(plywise(args, { input: "1. e4 a6 2. e5 d5 *" }).stdout)).toMatchObject([
    { fen: `${fen} d6 0 3` },
  ]);
});

test("a bad flag is wrong usage, and a bad file of a query is bad input", () => {
  expect(find("--material", "RK")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("KRPKR"),
  });
  const { status, stderr } = find("--query", saved("bad.json", '{ "peices": "Ke1" }'));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/bad\.json: .*"pieces"/)]);
});

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Game, Position } from "@plywise/movegen";
import { scratchFolder } from "@plywise/tooling/scratch";
import { needProgram } from "@plywise/tooling/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { UciClient } from "./uci-client";

const SCRIPTED = fileURLToPath(new URL("../fixtures/scripted-engine.js", import.meta.url));

async function start(program, options) {
  const client = await UciClient.start(program, options);
  onTestFinished(() => client.close());
  return client;
}

const scripted = (options, rest) => start(process.execPath, { args: [SCRIPTED], options, ...rest });

describe("with Stockfish", () => {
  test("finds a mate, and knows a finished game", async (context) => {
    const client = await start(needProgram(context, "stockfish"));
    const position = Position.fromFen("k7/8/1K6/8/8/8/8/7R w");
    const { best, infos } = await client.search(position, { depth: 5 });
    expect([client.name, best, infos.at(-1).mate]).toEqual([
      expect.stringMatching(/^Stockfish/),
      "Rh8#",
      1,
    ]);
    expect(await client.search(position.play(best), { depth: 5 })).toMatchObject({
      best: null,
      infos: [{ mate: 0 }],
    });
  });

  test("a fixed depth repeats, also when searches are asked for at once", async (context) => {
    const client = await start(needProgram(context, "stockfish"));
    const [first, , again] = await Promise.all(
      ["e4", "d4", "e4"].map((san) =>
        client.search(Position.initial().play(san), { depth: 9, candidates: 2 }),
      ),
    );
    expect(again).toEqual(first);
    expect(first.infos.at(-1)).toMatchObject({ depth: 9, multiPv: 2 });
  });

  test("searches given moves alone, and refuses an illegal one", async (context) => {
    const client = await start(needProgram(context, "stockfish"));
    const game = new Game(Position.fromFen("1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w KQkq"));
    game.play("O-O");
    expect((await client.search(game, { depth: 4, moves: ["O-O-O"] })).best).toBe("O-O-O");
    await expect(client.search(game, { depth: 4, moves: ["e2e4"] })).rejects.toMatchObject({
      code: "illegal-move",
    });
  });

  test("can be stopped, and searches on", async (context) => {
    const client = await start(needProgram(context, "stockfish"));
    const endless = client.search(Position.initial(), {
      depth: 200,
      signal: AbortSignal.timeout(100),
    });
    await expect(endless).rejects.toMatchObject({ code: "aborted" });
    expect((await client.search(Position.initial(), { nodes: 100 })).best).not.toBeNull();
  });
});

test("bounds and free text are no scores, and lines may arrive in pieces", async () => {
  const { best, infos } = await (await scripted()).search(Position.initial(), { depth: 3 });
  expect(infos.map(({ depth, score, line }) => [depth, score, ...line])).toEqual([
    [1, 10, "a2a3"],
    [2, 10, "a2a3"],
    [3, 30, "a2a4"],
  ]);
  expect(best).toBe("a4");
});

test.each([
  ["crash", "engine-failure", 'status 3, saying "out of luck"'],
  ["hang", "engine-failure", "no answer"],
  ["loop", "engine-failure", "without end"],
  ["illegal", "engine-failure", 'illegal move "a1a1"'],
  ["deaf", "engine-unsupported", "ignores searchmoves"],
])("an engine's fault is named: %s", async (Fault, code, message) => {
  const client = await scripted(
    { Fault },
    { timeoutMilliseconds: Fault === "hang" ? 5000 : undefined },
  );
  const search = client.search(Position.initial(), { depth: 1, moves: ["e4"] });
  await expect(search).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

test("an opening book is switched off, unless the options ask for it", async () => {
  const Log = join(scratchFolder(onTestFinished), "log");
  // The log begins after the defaults, and a value is sent only when it changes.
  await scripted({ Log, OwnBook: false });
  await scripted({ Log, OwnBook: true });
  expect(readFileSync(Log, "utf8").match(/OwnBook.*/g)).toEqual(["OwnBook value true"]);
});

test.each([
  [{ Log: "x\nquit" }, "invalid-argument"],
  [{ "Log\rquit": "x" }, "invalid-argument"],
  [{ "Log value x": "y" }, "engine-unsupported"],
])("the options %j cannot smuggle in a command", async (options, code) => {
  await expect(scripted(options)).rejects.toMatchObject({ code });
});

test.each(["echo uciok; echo readyok", `${SCRIPTED}/inside`])("%s is no program", async (path) => {
  await expect(UciClient.start(path)).rejects.toMatchObject({
    code: "engine-unavailable",
  });
});

test.each([
  ["exits", "process.exit()"],
  ["is killed", 'process.kill(process.pid, "SIGKILL")'],
])("a hung engine does not outlive a program that %s", async (_, ending) => {
  const Log = join(scratchFolder(onTestFinished), "log");
  const program = `
    import { readFileSync } from "node:fs";
    import { UciClient } from "@plywise/champion-metrics/node";
    import { Position } from "@plywise/movegen";
    const options = ${JSON.stringify({ Log, Fault: "hang" })};
    const client = await UciClient.start(process.execPath, { args: [${JSON.stringify(SCRIPTED)}], options });
    client.search(Position.initial(), { depth: 1 });
    setInterval(() => readFileSync(options.Log, "utf8").includes(" go ") && ${ending}, 10);`;
  expect(
    spawnSync(process.execPath, ["--input-type=module", "--eval", program]).stderr,
  ).toHaveLength(0);
  const pid = readFileSync(Log, "utf8").split(" ")[0];
  // Where nothing reaps orphans, a killed process stays listed as a zombie.
  await expect
    .poll(() => spawnSync("ps", ["-o", "state=", "-p", pid], { encoding: "utf8" }).stdout.trim(), {
      timeout: 10_000,
    })
    .toMatch(/^Z?$/);
});

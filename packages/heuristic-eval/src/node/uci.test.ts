import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { scratchFolder } from "@plywise/tooling/scratch";
import { expect, onTestFinished, test } from "vitest";
import { formatWeights, speakUci } from "../node";

function startEngine() {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const lines = createInterface(output)[Symbol.asyncIterator]();
  const running = speakUci({ input, output });
  onTestFinished(() => {
    input.end("quit\n");
    return running;
  });
  /** Sends commands, and gives what is said up to the first line that matches. */
  const ask = async (commands, last = /^bestmove/) => {
    input.write(`${commands}\r\n`);
    const heard = [];
    while (!last.test(heard.at(-1) ?? "")) heard.push((await lines.next()).value);
    return heard;
  };
  return ask;
}

test("it introduces itself and its options", async () => {
  const heard = await startEngine()("uci", /^uciok/);
  expect(heard[0]).toBe("id name Plywise 3");
  expect(heard).toContain("option name Hash type spin default 16 min 1 max 1024");
  expect(heard).toContain("option name UCI_Chess960 type check default false");
});

test("it says isready while it thinks, and moves only after stop", async () => {
  const ask = startEngine();
  await ask("position startpos moves e2e4\ngo infinite", /^info depth 3/);
  expect((await ask("isready", /^readyok/)).join("\n")).not.toContain("bestmove");
  expect((await ask("stop")).at(-1)).toMatch(/^bestmove [a-h][78][a-h][56]/);
});

test.each([
  ["infinite", "stop"],
  ["ponder wtime 100 btime 100", "ponderhit"],
])("go %s holds its move back until %s, even with nothing left to search", async (go, release) => {
  const ask = startEngine();
  await ask(
    `position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo ${go}`,
    /^info depth 64 .*score mate 1/,
  );
  expect(await ask("isready", /^readyok/)).toEqual(["readyok"]);
  expect(await ask(release)).toEqual(["bestmove a1a8"]);
});

test("after ponderhit the clock runs, and a stop that comes at once is not lost", async () => {
  const ask = startEngine();
  await ask("position startpos\ngo ponder wtime 200 btime 200", /^info depth 2/);
  expect((await ask("ponderhit")).at(-1)).toMatch(/^bestmove [a-h]/);
  expect((await ask("go infinite\nstop")).at(-1)).toMatch(/^bestmove [a-h]/);
});

test.each(["go", "go nodes 0", "go btime 100", "go ponder wtime 100", "go depth 2"])(
  "at the end of the input, %j still ends with a move",
  async (go) => {
    const output = new PassThrough();
    await speakUci({ input: new PassThrough().end(`${go}\n`), output });
    expect(await text(output.end())).toMatch(/\nbestmove [a-h].*\n$/);
  },
);

test("MultiPV and searchmoves choose the lines", async () => {
  const heard = await startEngine()(
    "setoption name multipv value 3\ngo searchmoves a2a3 e2e4 depth 4",
  );
  const lines = heard.filter((line) => line.startsWith("info depth 4"));
  expect(lines.map((line) => /multipv (\d).* pv (\w+)/.exec(line).slice(1))).toEqual([
    ["1", "e2e4"],
    ["2", "a2a3"],
  ]);
});

test("an illegal move among searchmoves is reported, and the others are searched", async () => {
  const heard = await startEngine()("go depth 2 searchmoves e2e5 a2a3 0000");
  expect(heard.join()).toContain('"e2e5" is illegal');
  expect(heard.at(-1)).toMatch(/^bestmove a2a3/);
});

test("0000 passes the move", async () => {
  const heard = await startEngine()("position startpos moves f2f3 e7e5 a2a3 0000 g2g4\ngo depth 2");
  expect(heard.at(-1)).toBe("bestmove d8h4");
});

test("each side reads its own clock, even below zero", async () => {
  const heard = await startEngine()("position startpos moves e2e4\ngo wtime 99999999 btime -5");
  expect(heard.filter((line) => line.startsWith("info depth"))).toHaveLength(1);
});

test("go nodes and go mate end by themselves", async () => {
  const ask = startEngine();
  expect((await ask("go nodes 5000")).at(-2)).toContain("nodes 5000 ");
  expect((await ask("position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\ngo mate 2")).at(-1)).toMatch(
    /^bestmove a1a6/,
  );
});

test("castling is the king taking its rook only under UCI_Chess960", async () => {
  const ask = startEngine();
  const go = "position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves";
  expect((await ask(`${go} e1g1`)).at(-1)).toBe("bestmove e1g1");
  expect((await ask(`setoption name UCI_Chess960 value true\n${go} e1h1`)).at(-1)).toBe(
    "bestmove e1h1",
  );
});

test("a finished game gets its score and no move", async () => {
  const heard = await startEngine()("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3");
  expect(heard.slice(-2)).toEqual(["info depth 0 score mate 0", "bestmove (none)"]);
});

test("ucinewgame makes a fixed depth repeat", async () => {
  const ask = startEngine();
  const lastLine = async () =>
    (await ask("ucinewgame\nposition startpos\ngo depth 8")).at(-2).replace(/nps.*time \d+/, "");
  expect(await lastLine()).toBe(await lastLine());
});

test("weights come from a file, and are named", async () => {
  const path = join(scratchFolder(onTestFinished), "my  value weights.json");
  writeFileSync(
    path,
    `\ufeff${formatWeights({ format: 1, name: "mine\nquit", terms: {} })}`,
    "utf16le",
  );
  const heard = await startEngine()(
    `setoption name Weights value ${path}\nsetoption name Hash value 32\ngo depth 1`,
  );
  expect(heard[0]).toBe("info string weights mine\\u000aquit");
});

test("a value knows no case, and an emptied one is the default", async () => {
  const ask = startEngine();
  const weightsAfter = async (value) =>
    (await ask(`setoption name weights value ${value}\ngo depth 1`))[0];
  expect(await weightsAfter("Material")).toBe("info string weights material");
  expect(await weightsAfter("<empty>")).toBe("info string weights fitted");
});

test.each([
  ["position startpos moves e2e5\ngo depth 1", '"e2e5" is illegal'],
  ["position fen 8/8\ngo depth 1", "FEN"],
  ["position\ngo depth 1", "write position startpos"],
  ["go depth x", "depth needs a number"],
  ["go depth 1 searchmoves e2e5", '"e2e5" is illegal'],
])("%j is reported, and gets no move", async (commands, message) => {
  const ask = startEngine();
  const heard = await ask(commands);
  expect(heard.find((line) => line.startsWith("info string error"))).toContain(message);
  expect(heard.at(-1)).toBe("bestmove (none)");
  expect((await ask("position startpos\ngo depth 1")).at(-1)).toMatch(/^bestmove [a-h]/);
});

test.each([
  ["setoption name Hash value 0", "from 1 to 1024"],
  ["setoption name Contempt value 1", "not one of the options"],
  ["setoption name Weights value nnue", "article, material, fitted"],
  ["xyzzy", "unknown command"],
])("%j is reported", async (command, message) => {
  expect((await startEngine()(`${command}\nisready`, /^readyok/))[0]).toContain(message);
});

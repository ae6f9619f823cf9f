import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { INITIAL_FEN, Position, perft } from "@plywise/movegen";
import { fastestInTurns, report, reportSkipped, rounded } from "@plywise/tooling/benchmarking";
import { findProgram } from "@plywise/tooling/machine";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const RUNS = 7;
const CASES = [
  {
    work: "perft, start position, depth 6",
    fen: INITIAL_FEN,
    depth: 6,
    nodes: 119_060_324,
    atLeast: 3.5,
  },
  { work: "perft, Kiwipete, depth 5", fen: KIWIPETE, depth: 5, nodes: 193_690_690, atLeast: 5 },
];

async function compareWith(program: string): Promise<void> {
  const stockfish = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(stockfish.stdout)[Symbol.asyncIterator]();
  const ask = async (command: string, answer: string): Promise<string> => {
    stockfish.stdin.write(`${command}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith(answer)) return line.value.slice(answer.length);
    }
    throw new Error(`Stockfish did not answer "${command}"`);
  };

  for (const { work, fen, depth, nodes, atLeast } of CASES) {
    await ask(`position fen ${fen}\nisready`, "readyok");
    const [ours, theirs] = await fastestInTurns(
      RUNS,
      () => perft(Position.fromFen(fen), depth),
      () => ask(`go perft ${depth}`, "Nodes searched:"),
    );
    assert.equal(Number(theirs.result), nodes);
    assert.equal(ours.result, nodes);
    const [ourRate, theirRate] = [ours, theirs].map(({ seconds }) =>
      rounded(nodes / seconds / 1e6),
    );
    const detail = `${ourRate} against ${theirRate} M nodes/s`;
    report({
      work,
      value: theirs.seconds / ours.seconds,
      unit: "times Stockfish",
      atLeast,
      detail,
    });
  }
  stockfish.stdin.end();
}

const program = findProgram("stockfish");
if (program) await compareWith(program);
else reportSkipped("perft", "Stockfish (on Debian: apt-get install stockfish)");

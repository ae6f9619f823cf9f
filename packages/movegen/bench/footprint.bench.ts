import assert from "node:assert/strict";
import { inFreshProcess, report, rounded } from "@plywise/tooling/benchmarking";

const startUps = Array.from({ length: 9 }, () =>
  inFreshProcess<{ moves: number; milliseconds: number }>(`
    const start = performance.now();
    const { Position } = await import("@plywise/movegen");
    const moves = Position.initial().legalMoves().length;
    const milliseconds = performance.now() - start;
    console.log(JSON.stringify({ moves, milliseconds }));`),
).sort((a, b) => a.milliseconds - b.milliseconds);
const median = startUps[4];
assert.equal(median?.moves, 20);
report({
  work: "import and first legal moves",
  value: median.milliseconds,
  unit: "ms",
  under: 50,
  detail: "median of 9",
});

const memory = inFreshProcess<{ count: number; process: number; held: number; left: number }>(`
  import { Position } from "@plywise/movegen";
  const heap = () => (gc(), process.memoryUsage().heapUsed / 1e6);
  const fill = () => {
    const positions = [Position.initial()];
    while (positions.length < 1e6) {
      const last = positions.at(-1);
      const moves = last.legalMoves();
      const move = last.halfmoves < 100 && moves[positions.length % moves.length];
      positions.push(move ? last.play(move) : Position.initial().play("e4"));
    }
    return { held: heap(), count: positions.length, process: process.resourceUsage().maxRSS * 1024 / 1e6 };
  };
  const before = heap();
  const full = fill();
  console.log(JSON.stringify({ ...full, held: full.held - before, left: heap() - before }));`);
assert.equal(memory.count, 1e6);
report({
  work: "a million positions, peak of the whole process",
  value: memory.process,
  unit: "MB",
  under: 300,
  detail: `${rounded(memory.held)} MB of heap held, ${rounded(memory.left)} MB once dropped`,
});

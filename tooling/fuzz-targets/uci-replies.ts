// An engine's replies into our client: all of them through its parser, and some from a real process.
import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "@plywise/movegen";
import type { EngineIteration } from "../../packages/champion-metrics/src/engines/engine";
import {
  iterationsOf,
  startUciEngine,
} from "../../packages/champion-metrics/src/engines/uci-engine";
import { parseInfo } from "../../packages/champion-metrics/src/engines/uci-messages";
import { MATE_SCORE } from "../../packages/champion-metrics/src/score";
import type { FuzzTarget } from "../fuzzing";
import type { Picker } from "../random-games";
import { scratchFolder } from "../scratch";

const DEPTH = 3;
const REPLIES = join(scratchFolder(), "replies");

/** Says all that its file holds, as its greeting and again as its analysis. */
const ENGINE = `while read -r command rest; do case $command in
  uci) cat "$0"; printf '\\nuciok\\n' ;; isready) echo readyok ;; go) cat "$0"; exit ;; quit) exit ;;
esac; done`;

const GREETING = "id name Fish 1\noption name MultiPV type spin\noption name OwnBook type check\n";

async function askProcess(input: Buffer, pick: Picker): Promise<EngineIteration[]> {
  writeFileSync(REPLIES, input);
  const engine = await startUciEngine("/bin/sh", { args: ["-c", ENGINE, REPLIES] });
  const game = new Game();
  const only = pick(4) === 0 ? game.position.findMove("e4") : undefined;
  return engine.search({ game, depth: DEPTH, candidates: 1 + pick(2), only }).finally(engine.close);
}

function parse(input: Buffer): EngineIteration[] {
  const lines = input.toString().split(/[\r\n]+/);
  const infos = lines.flatMap((line) => parseInfo(line.trim()) ?? []);
  return iterationsOf(new Game().position, infos, DEPTH);
}

export default {
  seeds: [
    "info depth 1 seldepth 1 multipv 1 score cp 18 nodes 20 nps 10000 tbhits 0 time 2 pv e2e4\n" +
      "info depth 2 multipv 2 score cp -46 pv d2d4 a7a6\ninfo depth 2 score cp 9 pv e2e4 e7e5\n" +
      "bestmove e2e4 ponder e7e5\n",
    "info string NNUE on\r\ninfo depth 3 currmove g1f3\r\ninfo depth 3 score cp 5 upperbound pv g1f3\r\n" +
      "info score mate -3 depth 3 wdl 1 2 3 pv g1f3 nodes 7\r\nbestmove g1f3\r\n",
    "info depth 0 score mate 0\nbestmove (none)\n",
  ].map((analysis) => GREETING + analysis),
  words: ["depth", "multipv", "cp", "mate", "pv", "string", "-0", "0000", "E2E4", "\nbestmove"],
  quickCases: 600,
  async run(input: Buffer, pick: Picker): Promise<void> {
    const iterations = pick(20) === 0 ? await askProcess(input, pick) : parse(input);
    let shallower = 0;
    for (const { depth, lines } of iterations) {
      assert(depth > shallower && depth <= DEPTH && lines.length > 0);
      shallower = depth;
      for (const { move, score } of lines) {
        assert(new Game().position.isLegal(move));
        assert(Number.isInteger(score) && Math.abs(score) <= MATE_SCORE);
      }
    }
  },
} satisfies FuzzTarget;

// Commands into our engine. One session serves many cases, since each start costs a thread.
import assert from "node:assert";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { speakUci } from "@plywise/heuristic-eval/node";
import type { FuzzTarget } from "../fuzzing";
import type { Picker } from "../random-games";
import { FENS } from "./fen";

const MOVE = "[a-h][1-8][a-h][1-8][qrbn]?";
const REPLIES = [
  "id .+|option name .+|uciok|readyok",
  String.raw`bestmove (\(none\)|${MOVE}( ponder ${MOVE})?)`,
  "info depth 0 score (cp|mate) 0",
  String.raw`info depth \d+ multipv \d+ score (cp|mate) -?\d+ nodes \d+ nps \d+ time \d+ pv( ${MOVE})+`,
  // An error that is not ours shows with its class.
  String.raw`info string (weights .+|error: (?!\w*Error\b|.*kernel).+)`,
];
const REPLY = new RegExp(`^(${REPLIES.join("|")})$`);

const AS_NEW = [
  "MultiPV value 1",
  "UCI_Chess960 value false",
  "Weights value fitted",
  "Hash value 1",
]
  .map((option) => `setoption name ${option}\n`)
  .join("");

/** Refusing this option is the session's last word on a case. */
const LAST = "the case has ended";

function startSession(): { input: PassThrough; replies: AsyncIterator<string> } {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const replies = createInterface(output)[Symbol.asyncIterator]();
  void speakUci({ input, output }).then(() => output.end());
  return { input, replies };
}

let session: ReturnType<typeof startSession> | undefined;

export default {
  seeds: [
    "uci\nisready\nucinewgame\nposition startpos moves e2e4 e7e5 0000 g8f6\ngo depth 3\nisready\n",
    "go ponder wtime 100 btime -5 winc 10 binc 10 movestogo 2\r\nponderhit\r\ngo mate 2 nodes 900\r\n",
    "setoption name MultiPV value 3\nsetoption name Clear Hash\ngo searchmoves e2e4 a2a3 movetime 2\n",
    "setoption name Weights value material\nsetoption name Move Overhead value 0\ngo infinite\nstop\n",
    `setoption name UCI_Chess960 value true\nposition fen ${FENS[6]} moves d1b1\ngo depth 2\n`,
    ...FENS.map((fen) => `position fen ${fen}\ngo depth 2\n`),
  ],
  words: [
    ...["\ngo", "\nposition", "\nsetoption name", "\nstop\n", "\nponderhit\n", "\ndebug on\n"],
    ...["value", "moves", "fen", "depth", "nodes", "mate", "ponder", "searchmoves", "e1g1", "0000"],
  ],
  quickCases: 100,
  async run(input: Buffer, pick: Picker): Promise<void> {
    session ??= startSession();
    const { replies } = session;
    // A large table is no fault, but would pass the cap on memory.
    const commands = input.toString().replace(/(hash\s+value\s+)\d+/gi, (_, name) => `${name}2`);
    session.input.write(`${AS_NEW}position startpos\n${commands}\n`);
    if (pick(4) === 0) await sleep(10);
    session.input.write(`stop\nsetoption name ${LAST}\n`);
    const lines: string[] = [];
    while (session && !lines.at(-1)?.includes(LAST)) {
      const { done, value } = await replies.next();
      if (done) session = undefined;
      else lines.push(value);
    }
    for (const line of lines) assert.match(line, REPLY);
    const searches = lines.filter((line) => line.startsWith("info string weights"));
    assert(lines.filter((line) => line.startsWith("bestmove")).length >= searches.length);
  },
} satisfies FuzzTarget;

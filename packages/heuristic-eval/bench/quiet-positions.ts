// Draws quiet positions to fit on, from games and from self-play that branches off them.
// `quiet-positions.ts GAMES.pgn > positions.epd` labels those of the games with their results, and
// leaves out the self-play, which has none. With `--stockfish` its evaluation labels them all.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Engine } from "@plywise/heuristic-eval";
import { type Move, type Position, positionsOf } from "@plywise/movegen";
import { fromFiles, type PgnGame, readGames } from "@plywise/pgn/node";
import { findProgram } from "@plywise/tooling/machine";
import { seededPicker } from "@plywise/tooling/random-games";
import { scratchFolder } from "@plywise/tooling/scratch";

/** The first moves of all games are much alike. */
const FIRST_PLY = 10;
/** One position in so many is taken, since neighbours teach the same. */
const SPACING = 9;
/** Masters resign before the mate, so one game in so many is played on. */
const PLAYED_ON = 6;
const PLIES_PLAYED_ON = 48;
const SPACING_PLAYED_ON = 4;
/** Stockfish's pawns become points by the logistic function at this slope. */
const K = 0.75;
const DECISIVE_CENTIPAWNS = 1000;
const POSITIONS_PER_CALL = 50_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { stockfish: { type: "boolean" } },
});
const file = join(scratchFolder(), "positions.fen");
const pick = seededPicker(1);
const engine = new Engine({ hashMegabytes: 1 });

function isQuiet(position: Position, best: Move | undefined): boolean {
  return best !== undefined && !best.captured && !best.promotion && !position.isCheck();
}

function drawnFrom(game: PgnGame): Position[] {
  return [...positionsOf(game)].filter(
    (position, ply) =>
      ply >= FIRST_PLY && pick(SPACING) === 0 && isQuiet(position, game.moves[ply]?.move),
  );
}

/** A search meets mostly positions that no master would allow: these follow a move made at random. */
function afterSlip(position: Position): Position {
  const slipped = position.play(position.legalMoves()[pick(position.countLegalMoves())] as Move);
  const line = engine.search(slipped, { plies: 1 }).candidates[0]?.line ?? [];
  return line.reduce((now, san) => now.play(san), slipped);
}

function* playedOn(position: Position): Generator<Position> {
  for (let ply = 0; ply < PLIES_PLAYED_ON && !position.isInsufficientMaterial(); ply++) {
    const { best, score } = engine.search(position, { plies: 2 });
    if (!best || Math.abs(score) > DECISIVE_CENTIPAWNS) return;
    if (pick(SPACING_PLAYED_ON) === 0 && isQuiet(position, position.findMove(best))) yield position;
    position = position.play(best);
  }
}

function withSelfPlay(game: PgnGame): Position[] {
  const drawn = drawnFrom(game);
  const slips = drawn.filter(() => pick(2) === 0).map(afterSlip);
  return [...drawn, ...slips, ...(pick(PLAYED_ON) === 0 ? playedOn(game.end) : [])].filter(
    (position) => !position.isCheck() && position.countLegalMoves() > 0,
  );
}

/**
 * Through Stockfish's `bench`, which reads a file. Its static evaluation is as good a label as a search
 * of 8 plies. A shorter search prunes so hard that it often sees a piece won that is not.
 */
function printWithScores(positions: Position[]): void {
  // Without the counters, by which Stockfish would scale its score.
  const fens = positions.map((position) => position.toFen().replace(/ \d+ \d+$/, ""));
  writeFileSync(file, `${fens.join("\n")}\n`);
  const command = ["bench", "1", "1", "1", file, "eval", "NNUE"];
  const said = execFileSync(findProgram("stockfish") ?? "stockfish", command, {
    encoding: "latin1",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const pawns = Array.from(said.matchAll(/Final evaluation +(\S+)/g), ([, text]) => Number(text));
  if (pawns.length !== fens.length) throw new Error("Stockfish left out some positions");
  const points = pawns.map((score) => (1 / (1 + Math.exp(-K * score))).toFixed(4));
  console.log(fens.map((fen, index) => `${fen} [${points[index]}]`).join("\n"));
}

const waiting: Position[] = [];
for await (const game of readGames(fromFiles(positionals), { comments: false, onBadGame() {} })) {
  if (values.stockfish) {
    if (waiting.push(...withSelfPlay(game)) >= POSITIONS_PER_CALL)
      printWithScores(waiting.splice(0));
  } else if (game.result !== "*") {
    for (const position of drawnFrom(game)) console.log(position.toFen(), game.result);
  }
}
if (waiting.length > 0) printWithScores(waiting);

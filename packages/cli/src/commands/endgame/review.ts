import { printable } from "@plywise/core/internal";
import {
  canProbe,
  type EndgameReview,
  endingOf,
  type Judgement,
  type ReviewedMove,
  reviewEndgame,
} from "@plywise/krk-tablebase";
import { type PgnGame, positionsOf } from "@plywise/pgn";
import { type GameInputOptions, readGameFiles } from "../../game-input";
import type { CommonOptions } from "../../options";
import { print, printJson } from "../../output";
import { type Cell, formatTable } from "../../table";
import { formatNumber, numberedMove } from "../../wording";
import type { TableLoader } from "./table-loader";
import { formatStanding, formatVerdict } from "./wording";

const JUDGEMENTS: Record<Judgement, string> = {
  best: "best",
  slower: "drags the win out",
  hastened: "hastens the mate",
  winToDraw: "throws the win away",
  winToLoss: "turns a win into a loss",
  drawToLoss: "throws the draw away",
};

const MOST_BEST_MOVES = 5;

function faultRow(move: ReviewedMove): Cell[] {
  const { ending, judgement, before, after, best } = move;
  const shown = best.slice(0, MOST_BEST_MOVES).join(" ");
  return [
    numberedMove(move),
    ending,
    JUDGEMENTS[judgement],
    formatVerdict(before),
    formatVerdict(after),
    best.length > MOST_BEST_MOVES ? `${shown} ...` : shown,
  ];
}

function printReview(
  { place, tags, result }: PgnGame,
  { moves, end }: EndgameReview,
): Promise<void> {
  const players = `${tags.White ?? "?"} - ${tags.Black ?? "?"}`;
  const faults = moves.filter(({ judgement }) => judgement !== "best");
  const head = ["Move", "Ending", "Fault", "Before", "After", "Best"];
  return print(
    printable(`${place.file}:${place.line}: game ${place.game}: ${players}, ${result}`),
    ...(faults.length > 0 ? [formatTable({ head, rows: faults.map(faultRow) })] : []),
    `Best moves: ${moves.length - faults.length} of ${moves.length}. At the end: ${formatStanding(end, end.color)}.`,
    "",
  );
}

/** Reviews each game that comes down to four men. */
export async function reviewFiles(
  paths: string[],
  options: CommonOptions & GameInputOptions,
  load: TableLoader,
): Promise<void> {
  let games = 0;
  let reviewed = 0;
  const counts = new Map<string, number>(Object.keys(JUDGEMENTS).map((name) => [name, 0]));
  for await (const game of readGameFiles(paths, options, { comments: false, variations: false })) {
    games++;
    if (!canProbe(game.end)) continue;
    await load(positionsOf(game).filter(canProbe).map(endingOf));
    const review = reviewEndgame(game) as EndgameReview;
    reviewed++;
    for (const { judgement } of review.moves)
      counts.set(judgement, (counts.get(judgement) ?? 0) + 1);
    const { place, tags, result } = game;
    await (options.json
      ? printJson({ place, tags, result, ...review })
      : printReview(game, review));
  }
  if (options.json || games === 0) return;
  const rows = Object.entries(JUDGEMENTS).map(([name, words]) => [words, counts.get(name) ?? 0]);
  await print(
    `Games that came down to four men: ${formatNumber(reviewed)} of ${formatNumber(games)}.`,
    ...(reviewed > 0 ? [formatTable({ head: ["Judgement", "Moves"], rows })] : []),
  );
}

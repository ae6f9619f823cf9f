// The readable form of a game's review.

import type { EndgameReview, Judgement, ReviewedMove } from "@plywise/krk-tablebase";
import type { PgnGame } from "@plywise/pgn";
import type { Cell, Text } from "../../table";
import { numberedMove } from "../../wording";
import { formatStanding, formatVerdict } from "./wording";

export type GameReview = Pick<PgnGame, "place" | "tags" | "result"> & EndgameReview;

export const JUDGEMENTS: Record<Judgement, string> = {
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

export function placeOf({ place }: GameReview): string {
  return `${place.file}:${place.line}: game ${place.game}`;
}

export function playersOf({ tags, result }: GameReview): string {
  return `${tags.White ?? "?"} - ${tags.Black ?? "?"}, ${result}`;
}

export function faultsOf({ moves }: GameReview): ReviewedMove[] {
  return moves.filter(({ judgement }) => judgement !== "best");
}

export function describeReview(review: GameReview): Text {
  const { moves, end } = review;
  const rows = faultsOf(review).map(faultRow);
  return [
    rows.length > 0 && { head: ["Move", "Ending", "Fault", "Before", "After", "Best"], rows },
    `Best moves: ${moves.length - rows.length} of ${moves.length}. At the end: ${formatStanding(end, end.color)}.`,
  ];
}

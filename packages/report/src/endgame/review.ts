// The readable form of a game's review.

import { opposite, type Place } from "@plywise/core";
import type { EndgameReview, Judgement, ReviewedMove } from "@plywise/krk-tablebase";
import { Position } from "@plywise/movegen";
import type { PgnGame } from "@plywise/pgn";
import { type OneOrMany, showEach } from "../answers";
import { type Cell, type Table, type Text, tableOf } from "../text/table";
import { formatNumber, numberedMove } from "../text/wording";
import { formatStanding, formatVerdict } from "./wording";

/** The result of `reviewEndgame`, with what names its game. */
export type GameReview = Pick<PgnGame, "place" | "tags" | "result"> & EndgameReview<number | null>;

/** What the reviews of many games add up to. */
export interface ReviewTotals {
  games: number;
  /** The games that came down to an ending with a table. */
  reviewed: number;
  moves: Partial<Record<Judgement, number>>;
}

export const JUDGEMENTS: Record<Judgement, string> = {
  best: "best",
  slower: "drags the win out",
  hastened: "hastens the mate",
  winToDraw: "throws the win away",
  winToLoss: "turns a win into a loss",
  drawToLoss: "throws the draw away",
};

const MOST_BEST_MOVES = 5;

function faultRow(move: ReviewedMove<number | null>): Cell[] {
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

export function placeOf({ file, line, game }: Place): string {
  return file ? `${file}:${line}: game ${game}` : `game ${game}`;
}

export function playersOf({ tags, result }: GameReview): string {
  return `${tags.White ?? "?"} - ${tags.Black ?? "?"}, ${result}`;
}

function faultsOf({ moves }: GameReview): ReviewedMove<number | null>[] {
  return moves.filter(({ judgement }) => judgement !== "best");
}

export function changesResult({ before, after }: ReviewedMove<number | null>): boolean {
  return before.result !== after.result;
}

/** As when a player resigned a drawn position, agreed a draw in a won one, or lost on time. */
export function endsAgainstTables({ end, result }: GameReview): boolean {
  if (result === "*") return false;
  if (end.result === "draw") return result !== "1/2-1/2";
  const winner = end.result === "win" ? end.color : opposite(end.color);
  return result !== (winner === "white" ? "1-0" : "0-1");
}

export function describeEnd({ end }: GameReview): string {
  return `At the end: ${formatStanding(end, Position.fromFen(end.fen))}.`;
}

export function describeReview(review: GameReview): Text {
  const { moves } = review;
  const head = ["Move", "Ending", "Fault", "Before", "After", "Best"];
  const rows = faultsOf(review).map(faultRow);
  return [
    rows.length > 0 && { head, rows, keyColumns: ["Before", "After"] },
    `Best moves: ${moves.length - rows.length} of ${moves.length}. ${describeEnd(review)}`,
  ];
}

/** Whether a move changed the result, or a game ended with another than its last position has. */
export function hasThrownResult(reviews: OneOrMany<GameReview>): boolean {
  const throws = (review: GameReview): boolean =>
    review.moves.some(changesResult) || endsAgainstTables(review);
  return showEach(reviews, throws).includes(true);
}

/** Whether any move was not among the best. */
export function hasFault(reviews: OneOrMany<GameReview>): boolean {
  return showEach(reviews, faultsOf).flat().length > 0;
}

/** Each game's faulty moves, with the best ones. */
export function reviewText(reviews: OneOrMany<GameReview>): Text {
  return showEach(reviews, (review) => [
    `${placeOf(review.place)}: ${playersOf(review)}`,
    describeReview(review),
    "",
  ]);
}

/** The `moves` of {@link ReviewTotals}: those of some reviews, added to any that were counted earlier. */
export function countJudgements(
  reviews: OneOrMany<GameReview>,
  earlier: ReviewTotals["moves"] = {},
): ReviewTotals["moves"] {
  const counts = { ...earlier };
  showEach(reviews, ({ moves }) => {
    for (const { judgement } of moves) counts[judgement] = (counts[judgement] ?? 0) + 1;
  });
  return counts;
}

/** How many moves got each judgement. */
export function reviewTotalsText(totals: OneOrMany<ReviewTotals>): Text {
  return showEach(totals, ({ games, reviewed, moves }) => [
    `Games that ended within the tables: ${formatNumber(reviewed)} of ${formatNumber(games)}.`,
    reviewed > 0 && {
      head: ["Judgement", "Moves"],
      rows: Object.entries(JUDGEMENTS).map(([name, words]) => [
        words,
        moves[name as Judgement] ?? 0,
      ]),
    },
  ]);
}

/** A row for each reviewed move. */
export function reviewTable(reviews: OneOrMany<GameReview>): Table {
  const ofGame = ["file", "game", "white", "black"];
  const ofMove = ["moveNumber", "color", "san", "ending", "judgement"];
  const verdicts = ["resultBefore", "pliesBefore", "resultAfter", "pliesAfter"];
  return tableOf(
    reviews,
    [...ofGame, ...ofMove, ...verdicts, "best", "fen", "dtzBefore", "dtzAfter"],
    (review) =>
      review.moves.map(({ before, after, best, ...move }) => ({
        ...{ ...review.place, white: review.tags.White, black: review.tags.Black, ...move },
        ...{ resultBefore: before.result, pliesBefore: before.plies, dtzBefore: before.dtz },
        ...{ resultAfter: after.result, pliesAfter: after.plies, dtzAfter: after.dtz },
        best: best.join(" "),
      })),
  );
}

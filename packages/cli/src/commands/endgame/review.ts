import { type Ending, endingOf } from "@plywise/krk-tablebase";
import { type GameCriteria, gameFilter, positionsOf } from "@plywise/pgn";
import {
  countJudgements,
  type GameReview,
  hasFault,
  hasThrownResult,
  type ReviewTotals,
  reviewTable,
  reviewText,
  reviewTotalsText,
} from "@plywise/report/endgame";
import { formatNumber } from "@plywise/report/text";
import { type GameInputFlags, readGameFiles } from "../../game-input";
import type { CommonFlags } from "../../options";
import { print, printJson, warn } from "../../output";
import { ReportFiles, type ReportFlags, type ReportForms } from "../../report-files";
import { menIn, type Tables } from "./table-loader";

function formsWith(totals: ReviewTotals): ReportForms<GameReview> {
  return {
    table: reviewTable,
    page: async (reviews, options) =>
      (await import("@plywise/report/endgame/page")).reviewPage(reviews, { ...options, totals }),
    forPage: (review) => (hasFault(review) || hasThrownResult(review) ? review : undefined),
    isMinor: (review) => !hasThrownResult(review),
  };
}

const ENDINGS_NAMED = 5;

/** Says how to get the five-man endings that games reached and no table has, from the most common. */
function adviseOn(unjudged: Map<Ending, number>): void {
  const common = [...unjudged].sort(([, a], [, b]) => b - a).slice(0, ENDINGS_NAMED);
  const counts = common.map(([ending, games]) => `${ending} (${formatNumber(games)})`).join(", ");
  const others = unjudged.size > common.length ? ` and ${unjudged.size - common.length} more` : "";
  warn(`plywise: games also reached five-man endings that have no tables: ${counts}${others}`);
  const names = common.map(([ending]) => ending).join(" ");
  warn(
    `plywise: to judge those, add --syzygy FOLDER, or first run: plywise endgame --build ${names}`,
  );
}

/** Reviews each game that ends within the tables. It builds none of five men. */
export async function reviewFiles(
  paths: string[],
  flags: CommonFlags & GameInputFlags & ReportFlags,
  criteria: GameCriteria,
  tables: Tables,
): Promise<void> {
  const totals: ReviewTotals = { games: 0, reviewed: 0, moves: {} };
  const generatedMen = tables.generated.mostMen;
  const unjudged = new Map<Ending, number>();
  const reports = new ReportFiles(flags, formsWith(totals));
  const reading = { filter: gameFilter(criteria), comments: false, variations: false };
  for await (const game of readGameFiles(paths, flags, reading)) {
    totals.games++;
    if (menIn(game.end) > tables.mostMen) continue;
    const late = positionsOf(game).filter(
      (position) => menIn(position) <= generatedMen && position.castlingRooks.length === 0,
    );
    await tables.load(late.filter((position) => menIn(position) < generatedMen).map(endingOf));
    const beyond = late.filter((position) => !tables.tablebase.canProbe(position));
    for (const ending of new Set(beyond.flatMap((position) => endingOf(position) ?? [])))
      unjudged.set(ending, (unjudged.get(ending) ?? 0) + 1);
    const judged = tables.tablebase.review(game);
    if (!judged) continue;
    const review = { place: game.place, tags: game.tags, result: game.result, ...judged };
    totals.reviewed++;
    totals.moves = countJudgements(review, totals.moves);
    await (flags.json ? printJson(review) : print(reviewText(review)));
    await reports.add(review);
  }
  if (totals.games === 0 && process.exitCode) return;
  if (!flags.json) await print(reviewTotalsText(totals));
  if (unjudged.size > 0) adviseOn(unjudged);
  await reports.close();
}

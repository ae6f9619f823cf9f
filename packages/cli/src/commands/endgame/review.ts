import { canProbe, type EndgameReview, endingOf, reviewEndgame } from "@plywise/krk-tablebase";
import { positionsOf } from "@plywise/pgn";
import { type GameInputFlags, readGameFiles } from "../../game-input";
import type { CommonFlags } from "../../options";
import { print, printJson } from "../../output";
import { csvTable } from "../../reports/csv";
import { ReportFiles, type ReportFlags, type ReportForms } from "../../reports/report-files";
import { formatNumber } from "../../wording";
import { describeReview, type GameReview, JUDGEMENTS, placeOf, playersOf } from "./review-text";
import type { TableLoader } from "./table-loader";

const FORMS: ReportForms<GameReview> = {
  command: "endgame --review",
  csv: csvTable(
    [
      "file",
      "game",
      "white",
      "black",
      "moveNumber",
      "color",
      "san",
      "ending",
      "judgement",
      "resultBefore",
      "pliesBefore",
      "resultAfter",
      "pliesAfter",
      "best",
      "fen",
    ],
    ({ place, tags, moves }: GameReview) =>
      moves.map(({ before, after, best, ...move }) => ({
        ...{ ...place, ...move, white: tags.White, black: tags.Black, best: best.join(" ") },
        ...{ resultBefore: before.result, pliesBefore: before.plies },
        ...{ resultAfter: after.result, pliesAfter: after.plies },
      })),
  ),
  article: async (review) => (await import("./review-page")).reviewArticle(review),
};

/** Reviews each game that comes down to four men. */
export async function reviewFiles(
  paths: string[],
  flags: CommonFlags & GameInputFlags & ReportFlags,
  load: TableLoader,
): Promise<void> {
  let games = 0;
  let reviewed = 0;
  const counts = new Map<string, number>();
  const reports = new ReportFiles(flags, FORMS);
  for await (const game of readGameFiles(paths, flags, { comments: false, variations: false })) {
    games++;
    if (!canProbe(game.end)) continue;
    await load(positionsOf(game).filter(canProbe).map(endingOf));
    const { place, tags, result } = game;
    const review = { place, tags, result, ...(reviewEndgame(game) as EndgameReview) };
    reviewed++;
    for (const { judgement } of review.moves)
      counts.set(judgement, (counts.get(judgement) ?? 0) + 1);
    if (flags.json) await printJson(review);
    else await print(`${placeOf(review)}: ${playersOf(review)}`, describeReview(review), "");
    await reports.add(review);
  }
  if (games === 0) return;
  const rows = Object.entries(JUDGEMENTS).map(([name, words]) => [words, counts.get(name) ?? 0]);
  const totals = [
    `Games that came down to four men: ${formatNumber(reviewed)} of ${formatNumber(games)}.`,
    reviewed > 0 && { head: ["Judgement", "Moves"], rows },
  ];
  if (!flags.json) await print(totals);
  await reports.close(totals);
}

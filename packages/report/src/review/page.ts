/**
 * The review of a player's games, as a page.
 *
 * @packageDocumentation
 */
import type { Mistake, ReviewReport } from "@plywise/champion-metrics";
import { checkOptions } from "@plywise/core/internal/checks";
import { type OneOrMany, showEach } from "../answers";
import { type Content, type Html, html } from "../html";
import { ARROWS_EXPLAINED, diagram } from "../page/diagram";
import { PAGE_OPTIONS, type PageOptions, pageOf } from "../page/page";
import {
  article,
  beside,
  code,
  folded,
  keyFigures,
  link,
  note,
  paragraph,
  section,
  table,
  verdict,
} from "../page/parts";
import type { Table } from "../text/table";
import { capitalised, counted, formatNumber, SCORES_EXPLAINED } from "../text/wording";
import { markedMove, mistakeArrows } from "./mistake";
import {
  breakdownsOf,
  DEFAULT_TOP,
  describeOccasion,
  describeSources,
  linesOf,
  type PlayerReviewOptions,
  REVIEW_OPTIONS,
  worstFirst,
} from "./text";

const MOST_LISTED = 500;

function moment(mistake: Mistake): Html {
  const { sentence, fen, color, tags } = mistake;
  const address = [tags.Link, tags.Site].find((text) => text?.startsWith("http"));
  return beside(
    diagram(fen, { orientation: color, arrows: mistakeArrows(mistake) }),
    paragraph(html`<b>${markedMove(mistake)}</b> ${sentence}`),
    linesOf(mistake).map(([label, moves]) => paragraph(html`<b>${label}:</b> ${moves}`)),
    note(describeOccasion(mistake), address && [" ", link(address)]),
    note(code(fen)),
  );
}

function momentsSection(report: ReviewReport, top: number): Content {
  const worst = worstFirst(report);
  const rows = worst
    .slice(0, MOST_LISTED)
    .map((mistake) => [mistake.game, markedMove(mistake), mistake.best, mistake.sentence]);
  const listed = rows.length < worst.length ? "The worst" : "All";
  return (
    worst.length > 0 &&
    section(
      "The worst moments",
      note(`${ARROWS_EXPLAINED} The lines are the engine's. ${SCORES_EXPLAINED}`),
      worst.slice(0, top).map(moment),
      worst.length > top &&
        folded(
          `${listed} ${counted(rows.length, "bad move")}, as a table`,
          table({ head: ["Game", "Move", "Better", "Why"], rows, keyColumns: ["Move", "Better"] }),
        ),
    )
  );
}

const MEANINGS: Record<string, string> = {
  Motif:
    "The tactics behind the bad moves: allowed for the opponent, or missed by the player. One move may have several.",
  Phase:
    "The opening lasts to move 12 at most. The endgame has six pieces or fewer besides kings and pawns.",
  "Time left": "The share of the starting time that the player had before the move.",
};

function breakdownSection(data: Table): Html {
  const [title = ""] = data.head;
  const meaning = MEANINGS[title];
  return section(`By ${title.toLowerCase()}`, meaning && note(meaning), table(data));
}

function reviewArticle(report: ReviewReport, top: number): Html {
  const { figures, advice } = report;
  const points = advice.map(({ title, evidence }) =>
    paragraph(html`<b>${capitalised(title)}.</b> ${evidence}`),
  );
  return article(
    "What to learn from these games",
    `${counted(report.games, "game")}, with ${counted(figures.moves, "move")}.`,
    verdict(report.sentence),
    keyFigures([
      [formatNumber(figures.blunders), "blunders"],
      [formatNumber(figures.mistakes ?? 0), "mistakes"],
      [formatNumber(figures.inaccuracies ?? 0), "inaccuracies"],
      [figures.accuracy === null ? "-" : `${formatNumber(figures.accuracy)}%`, "accuracy"],
    ]),
    note(
      "A blunder loses 15 of 100 points of winning chance or more, a mistake 10 and an inaccuracy 5. Accuracy is Lichess's measure of how well the moves keep that chance.",
    ),
    points.length > 0 && section("What to work on", points),
    momentsSection(report, top),
    breakdownsOf(report).map(breakdownSection),
    note(describeSources(report).join(" ")),
  );
}

/** The answer in a sentence, what to work on, the worst moments as diagrams, and the tables. */
export function playerReviewPage(
  reports: OneOrMany<ReviewReport>,
  options: PlayerReviewOptions & PageOptions = {},
): string {
  const { top = DEFAULT_TOP, ...page } = checkOptions(options, {
    ...PAGE_OPTIONS,
    ...REVIEW_OPTIONS,
  });
  const articles = showEach(reports, (report) => reviewArticle(report, top));
  return pageOf("review", articles, page);
}

/**
 * Who played best, as a page.
 *
 * @packageDocumentation
 */

import type {
  BestSpan,
  Career,
  FigureName,
  RankedPlayer,
  Ranking,
} from "@plywise/champion-metrics";
import { checkOptions } from "@plywise/core/internal/checks";
import { type OneOrMany, showEach } from "../answers";
import type { Content, Html } from "../html";
import { PAGE_OPTIONS, type PageOptions, pageOf } from "../page/page";
import { article, folded, grid, paragraph, passage, section, table, verdict } from "../page/parts";
import { counted, formatNumber } from "../text/wording";
import { blundersSection } from "./blunders";
import {
  careerCharts,
  expectedErrorsChart,
  FIGURE_TITLES,
  mainRankingChart,
  rankingChart,
  styleChart,
} from "./charts";
import { describeMethod } from "./method";
import {
  CHAMPIONS_OPTIONS,
  type ChampionsAnswer,
  type ChampionsOptions,
  DEFAULT_TOP,
  describeGaps,
  describeSource,
  describeSummary,
  explainColumns,
  rankingTable,
} from "./text";

/** Shown beside the figure that ranks. Complexity has a chart of its own. */
const OTHER_FIGURES: FigureName[] = [
  "blundersPer1000",
  "averageError",
  "percentBetter",
  "pointsPercent",
];

function rankingSection(ranking: Ranking, players: readonly RankedPlayer[], top: number): Content {
  if (players.length === 0) return null;
  const { rankBy } = ranking.method;
  const has = (figure: FigureName): boolean =>
    players.length > 1 && players.some((player) => player[figure] !== null);
  const others = OTHER_FIGURES.filter((figure) => figure !== rankBy && has(figure));
  const charts = others.map((figure) => rankingChart(players, figure));
  return section(
    "The ranking",
    has(rankBy) && [
      paragraph(
        "The best player comes first. A bar shows where the figure lies 95% of the time when the player's games are sampled again at random: where two overlap much, the order may be chance.",
        players.some(({ hasFewMoves }) => hasFewMoves) &&
          " Grey is a player with too few moves to rank.",
      ),
      mainRankingChart(players, rankBy),
    ],
    passage(explainColumns(ranking, top), rankingTable(ranking, top), describeGaps(ranking, top)),
    has(rankBy) &&
      charts.length > 0 &&
      folded("The other figures as charts", grid("charts", charts)),
  );
}

function yearsOf({ fromYear, toYear }: BestSpan): string {
  return fromYear === toYear ? String(fromYear) : `${fromYear} to ${toYear}`;
}

/** The longest span comes first, and orders the players. */
function spansSection(careers: Career[], figure: FigureName): Content {
  const withSpans = careers.filter(({ bestSpans }) => bestSpans.length > 0);
  const lengths = [
    ...new Set(withSpans.flatMap(({ bestSpans }) => bestSpans.map(({ years }) => years))),
  ].sort((a, b) => b - a);
  if (lengths.length === 0) return null;
  const cell = (span: BestSpan | undefined): string | null =>
    span ? `${formatNumber(span[figure] ?? 0, 2)} (${yearsOf(span)})` : null;
  const badness = ({ bestSpans }: Career): number =>
    (bestSpans.at(-1)?.[figure] ?? 0) * (figure === "accuracy" ? -1 : 1);
  const rows = withSpans
    .sort((a, b) => badness(a) - badness(b))
    .map(({ name, bestSpans }) => [
      name,
      ...lengths.map((length) => cell(bestSpans.find(({ years }) => years === length))),
    ]);
  return section(
    "Best spans",
    paragraph(
      `${FIGURE_TITLES[figure]}, in each player's best run of years of each length. A shorter career counts whole. The best of many spans is partly luck, so these figures flatter, the short spans most.`,
    ),
    table({ head: ["Player", ...lengths.map((length) => counted(length, "year"))], rows }),
  );
}

function careersSection(careers: Career[], figure: FigureName): Content {
  if (!careers.some(({ years }) => years.some((year) => year[figure] !== null))) return null;
  return section(
    "Careers",
    paragraph(
      `${FIGURE_TITLES[figure]}, year by year, for those who played in more than one. Grey is a year with too few moves. What lies beyond the scale is drawn at its edge.`,
    ),
    grid("small-charts", careerCharts(careers, figure)),
  );
}

function complexitySection({ expectedErrors }: Ranking, players: readonly RankedPlayer[]): Content {
  const measured = players.filter(
    ({ complexity, averageError }) => complexity !== null && averageError !== null,
  );
  if (!expectedErrors || measured.length === 0) return null;
  return section(
    "Error against complexity",
    paragraph(
      "A position is complex when the engine changes its mind as it looks deeper. Low and to the right is accurate play in hard positions.",
    ),
    styleChart(measured),
    expectedErrorsChart(expectedErrors),
  );
}

function championsArticle(answer: ChampionsAnswer, top: number): Html {
  const { careers = [], summary, blunders, ...ranking } = answer;
  const shown = ranking.players.slice(0, top);
  const names = shown.map(({ name }) => name);
  // The wide intervals of the unranked would squeeze the others into a corner.
  const ranked = shown.filter(({ rank }) => rank !== null);
  const charted = ranked.length > 1 ? ranked : shown;
  const long = careers.filter(({ years }) => years.length > 1);
  const shownCareers = charted.flatMap(({ name }) => long.find((each) => each.name === name) ?? []);
  return article(
    "Who played best?",
    `${describeSource(ranking)}.`,
    verdict(ranking.sentence),
    paragraph(describeMethod(ranking).join(" ")),
    rankingSection(ranking, charted, top),
    spansSection(shownCareers, ranking.method.rankBy),
    !!summary?.withDraws.length &&
      section(
        "Ranks over all spans",
        paragraph(
          "Each player's rank by their best span of 1 to 15 years, and the mean of those ranks.",
        ),
        passage(describeSummary(summary, top)),
      ),
    careersSection(shownCareers, ranking.method.rankBy),
    complexitySection(ranking, charted),
    blunders && blundersSection(blunders, names),
  );
}

/** Who played best and how sure that is, the ranking, and the answer's best spans, careers and blunders. */
export function championsPage(
  answers: OneOrMany<ChampionsAnswer>,
  options: ChampionsOptions & PageOptions = {},
): string {
  const { top = DEFAULT_TOP, ...page } = checkOptions(options, {
    ...PAGE_OPTIONS,
    ...CHAMPIONS_OPTIONS,
  });
  const articles = showEach(answers, (answer) => championsArticle(answer, top));
  return pageOf("champions", articles, page);
}

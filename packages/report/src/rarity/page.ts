/**
 * The rarest moves, as a page.
 *
 * @packageDocumentation
 */

import * as Plot from "@observablehq/plot";
import { isPlywiseError, ROLES } from "@plywise/core";
import { Position } from "@plywise/movegen";
import {
  type CategoryRow,
  countBySquare,
  type Example,
  type NotationQuery,
  type NotationRow,
  type RarityCounts,
} from "@plywise/san-rarity";
import { gameEndingWith } from "@plywise/san-rarity/games";
import { type OneOrMany, showEach } from "../answers";
import type { Content, Html } from "../html";
import { COLOR, powerOfTen, wideChart } from "../page/chart";
import { diagram, heatMap } from "../page/diagram";
import { type PageOptions, pageOf } from "../page/page";
import {
  article,
  beside,
  card,
  folded,
  grid,
  legend,
  link,
  note,
  paragraph,
  passage,
  section,
  table,
  verdict,
} from "../page/parts";
import { withoutFolder } from "../text/game";
import { capitalised, formatNumber, numberedMove } from "../text/wording";
import type { RarityAnswer } from "./answer";
import {
  categoriesTable,
  describeComposedGame,
  describeCoverage,
  describeMatches,
  describePlayers,
  describeRarestCategory,
  describeTie,
  describeTotals,
  describeWinner,
  placeOf,
  times,
} from "./text";

const HEAT_MAPS: [title: string, query: NotationQuery][] = [
  ["All moves", {}],
  ...ROLES.map((role): [string, NotationQuery] => [`${capitalised(role)} moves`, { role }]),
  ["Mates", { mate: true }],
];

/** The position in which the move was played, if the counts have a sound one. */
function positionOf(example: Pick<Example, "fen"> | undefined): Position | undefined {
  try {
    return example?.fen ? Position.fromFen(example.fen) : undefined;
  } catch (error) {
    if (isPlywiseError(error)) return undefined;
    throw error;
  }
}

/** A notation's diagram, its title, and the lines that say how rare it is and who played it. */
function illustrate(
  { san, count, baselineCount, examples: [example] }: NotationRow,
  baselineName: string,
): [board: Content, title: string, ...lines: Content[]] {
  const played = positionOf(example);
  const position = played ?? positionOf(gameEndingWith(san));
  return [
    position && diagram(position, { arrows: [{ san, color: "blue" }] }),
    played && example ? numberedMove(example) : san,
    `${baselineName}: ${baselineCount ? times(baselineCount) : "never"}. Here: ${times(count)}.`,
    (example?.white || example?.black) && describePlayers(example),
    example && link(placeOf({ ...example, file: example.file && withoutFolder(example.file) })),
    !played && describeComposedGame(san),
  ];
}

function rarestMoves(answer: RarityAnswer): Content {
  const { report, baselineName } = answer;
  const { rarest, rarestInBaseline, coverage } = report;
  const [winner, ...others] = rarestInBaseline;
  const facts = [describeMatches(answer), describeCoverage(coverage)];
  if (!winner) return passage(facts);
  const cards = (rows: NotationRow[]): Html =>
    grid(
      "boards",
      rows.map((row) => card(...illustrate(row, baselineName))),
    );
  return [
    verdict(describeWinner(winner, baselineName)),
    beside(
      card(...illustrate(winner, baselineName)),
      passage(describeTie(answer), describeRarestCategory(answer), facts),
      note(
        "A notation is a move as it is written, such as Nbd7+. It is disambiguated when it names the piece's file or rank, because another piece could go to that square too, and doubly so when it names both.",
      ),
    ),
    others.length > 0 &&
      section(
        "The next rarest",
        cards(others),
        rarest.some((row, index) => row !== rarestInBaseline[index]) &&
          folded("The least played in these games", cards(rarest)),
      ),
  ];
}

function categoriesChart({ report, baseline, baselineName }: RarityAnswer): Content {
  const rows = report.categories
    .map(({ label, share, baselineCount }: CategoryRow) => ({
      label,
      share,
      other: (baselineCount ?? 0) / baseline.moves || 0,
    }))
    .sort((a, b) => b.share - a.share || b.other - a.other);
  const shares = rows.flatMap(({ share, other }) => [share, other]).filter((share) => share > 0);
  if (shares.length === 0) return null;
  const lowestPower = Math.floor(Math.log10(Math.min(...shares))) - 1;
  const isCompared = rows.some(({ share, other }) => other > 0 && other !== share);
  const others = isCompared ? rows.filter(({ other }) => other > 0) : [];
  const seen = rows.filter(({ share }) => share > 0);
  const powers = Array.from({ length: -lowestPower }, (_, index) => -index);
  return wideChart(
    "Each kind's share of all moves, on a logarithmic scale",
    (isPhone) => {
      // On a phone each name stands above its bar.
      const names = isPhone ? { dy: -11, dx: 9, textAnchor: "start" as const } : {};
      const ticks = powers
        .filter((power) => !isPhone || power % 2 === 0)
        .map((power) => 10 ** power);
      const tickFormat = (share: number): string => powerOfTen(Math.round(Math.log10(share)));
      return {
        height: 70 + rows.length * (isPhone ? 32 : 21),
        marginLeft: isPhone ? 4 : 270,
        x: {
          type: "log",
          domain: [10 ** lowestPower, 1],
          axis: "both",
          label: null,
          grid: true,
          ticks,
          tickFormat,
        },
        y: { domain: rows.map(({ label }) => label), label: null },
        marks: [
          Plot.axisY({ tickSize: 0, tickPadding: 9, ...names }),
          Plot.ruleY(seen, {
            y: "label",
            x1: 10 ** lowestPower,
            x2: "share",
            stroke: COLOR.blue,
            strokeWidth: 2,
            strokeOpacity: 0.35,
          }),
          Plot.dot(others, { y: "label", x: "other", r: 5.5, stroke: COLOR.orange }),
          Plot.dot(seen, { y: "label", x: "share", r: 4, fill: COLOR.blue }),
          Plot.text(
            rows.filter(({ share }) => share === 0),
            {
              y: "label",
              text: () => "none",
              frameAnchor: "left",
              fill: COLOR.grey,
              fontStyle: "italic",
              dy: isPhone ? 3 : 0,
            },
          ),
        ],
      };
    },
    isCompared &&
      legend([
        ["These games", COLOR.blue],
        [baselineName, COLOR.orange],
      ]),
  );
}

function heatMapCard(title: string, counts: RarityCounts, query: NotationQuery): Html {
  const bySquare = countBySquare(counts, query);
  const [hottest] = Object.entries(bySquare).sort(([, a], [, b]) => b - a);
  return card(
    heatMap(title, bySquare),
    title,
    hottest ? `Most on ${hottest[0]}: ${formatNumber(hottest[1])}` : "None",
  );
}

function rarityArticle(answer: RarityAnswer): Html {
  const { counts, report, baselineName, query } = answer;
  const maps = query ? [heatMapCard("Moves that match the query", counts, query)] : [];
  return article(
    "What was the rarest move?",
    describeTotals(counts).join(" "),
    rarestMoves(answer),
    section(
      "Kinds of move",
      categoriesChart(answer),
      table(
        categoriesTable(report.candidates, "The study's candidates, rarest first", baselineName),
      ),
      folded(
        "Every kind, in figures",
        table(categoriesTable(report.categories, "Category", baselineName)),
      ),
    ),
    section(
      "Where the moves go",
      paragraph(
        "The square that a notation names, for both sides together. Each board has its own scale, and castling is left out.",
      ),
      grid("small-boards", [
        ...maps,
        ...HEAT_MAPS.map(([title, traits]) => heatMapCard(title, counts, traits)),
      ]),
    ),
    note(
      "The kinds of move, and the counts of Lichess's games from 2014 to 2023, are Paralogical's.",
    ),
  );
}

/** Diagrams of the rarest moves, the kinds of move on a logarithmic scale, and heat maps. */
export function rarityPage(answers: OneOrMany<RarityAnswer>, options: PageOptions = {}): string {
  return pageOf("rarity", showEach(answers, rarityArticle), options);
}

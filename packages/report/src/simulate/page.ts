/**
 * Random games and exact probabilities, as pages with the study's plots.
 *
 * @packageDocumentation
 */

import * as Plot from "@observablehq/plot";
import { COLORS } from "@plywise/core";
import { INITIAL_FEN } from "@plywise/movegen";
import {
  type ByReason,
  biasByPly,
  compareStarts,
  type Distinction,
  ENDING_REASONS,
  type EndingReason,
  endingsByPly,
  formatRules,
  type GameLength,
  gameLength,
  type Mean,
  materialByPly,
  matesByPly,
  type NotableGame,
  notableGames,
  type Simulation,
} from "@plywise/random-sim";
import { type OneOrMany, showEach } from "../answers";
import { type Content, type Html, html } from "../html";
import { COLOR, chart, powerOfTen, wideChart } from "../page/chart";
import { diagram } from "../page/diagram";
import { type PageOptions, pageOf } from "../page/page";
import {
  article,
  card,
  code,
  grid,
  keyFigures,
  legend,
  paragraph,
  passage,
  section,
  verdict,
} from "../page/parts";
import { capitalised, counted, formatNumber, numberedLine, SIDE_NAMES } from "../text/wording";
import { carriedCounts } from "./csv";
import { MATE_COLORS, matesLegend } from "./exact-page";
import { describeDraws, describeMoves, matesSentence } from "./sentences";
import { bestStartSentence } from "./starts";
import { startsSection } from "./starts-section";
import {
  COUNTS_LEFT_OUT,
  describeBlocked,
  describeColors,
  describePlies,
  describeShortestStalemate,
  ERRORS_EXPLAINED,
  lengthsTable,
  REASON_NAMES,
  RECORD_NAMES,
  replayCommand,
  seedsOf,
  sharesTable,
} from "./summary";

export { exactPage } from "./exact-page";

const REASON_COLORS: ByReason<string> = {
  checkmate: COLOR.red,
  stalemate: COLOR.orange,
  insufficientMaterial: COLOR.blue,
  moveRule: COLOR.green,
  repetition: COLOR.purple,
  blocked: COLOR.grey,
};

const COUNT_COLORS = { games: COLOR.blue, checkmates: COLOR.red, stalemates: COLOR.orange };
const DISTINCTIONS: Record<Distinction, string> = { ...RECORD_NAMES, blocked: "blocked" };

/** Plots end this many standard deviations past the mean length, where few games are left. */
const DEVIATIONS_SHOWN = 3.5;
const ZOOM_PLIES = 60;
/** A smaller run's curves are averaged over neighbouring plies, so that each point has this many games behind it. */
const GAMES_FOR_A_SMOOTH_CURVE = 1_000_000;
const MOST_PLIES_AVERAGED = 30;
const NOTABLE_SHOWN = 6;
const LONGEST_LINE_SHOWN = 60;

const PLY_AXIS = { label: "Ply", ticks: 7 };
const CHANCE_AXES = { x: PLY_AXIS, y: { label: "% of games", percent: true, grid: true } };

function upTo<Point extends { ply: number }>(lastPly: number, points: Point[]): Point[] {
  return points.filter(({ ply }) => ply <= lastPly);
}

/** Two standard errors either way, at the plies that have an error. */
function band<Point extends Mean>(
  points: Point[],
  middle: (point: Point) => number,
  floor: number = Number.NEGATIVE_INFINITY,
): Plot.Markish {
  const edge =
    (errors: number) =>
    (point: Point): number =>
      Math.max(floor, middle(point) + errors * (point.standardError ?? Number.NaN));
  return Plot.areaY(points, { x: "ply", y1: edge(-2), y2: edge(2), fillOpacity: 0.1 });
}

function reasonsIn(run: Simulation): EndingReason[] {
  return ENDING_REASONS.filter((reason) => reason !== "blocked" && run.endings[reason].total > 0);
}

function endingsSection(run: Simulation, lastPly: number): Html {
  const reasons = reasonsIn(run);
  const wanted = Math.min(
    MOST_PLIES_AVERAGED,
    Math.ceil(GAMES_FOR_A_SMOOTH_CURVE / run.games),
    Math.ceil(lastPly / 10),
  );
  // An even number holds as many of White's plies as of Black's.
  const k = wanted > 1 ? wanted + (wanted % 2) : 1;
  const marks = reasons.flatMap((reason) => {
    const [points, color] = [upTo(lastPly, endingsByPly(run, reason)), REASON_COLORS[reason]];
    const curve = Plot.windowY(k, { x: "ply", y: "value" });
    return [
      Plot.areaY(points, { ...curve, fill: color, fillOpacity: 0.1 }),
      Plot.lineY(points, { ...curve, stroke: color }),
    ];
  });
  return section(
    run.byStart ? "How the games end, from all starts together" : "How the games end",
    paragraph(describeDraws(run)),
    reasons.length > 0 && [
      paragraph(
        "The area under a curve is the share of games that end that way.",
        k > 1 && ` Each point is the mean of ${k} plies.`,
      ),
      wideChart(
        "The chance of each ending, by ply",
        () => ({ ...CHANCE_AXES, marks: [marks, Plot.ruleY([0])] }),
        legend(reasons.map((reason) => [REASON_NAMES[reason], REASON_COLORS[reason]])),
      ),
    ],
    !run.byStart && paragraph(ERRORS_EXPLAINED),
    passage(sharesTable(run), describeBlocked(run), lengthsTable(run)),
  );
}

function checkmateSection(run: Simulation): Content {
  const points = upTo(ZOOM_PLIES, endingsByPly(run, "checkmate"));
  const byColor = matesByPly(run);
  const mates = COLORS.flatMap((color) =>
    upTo(ZOOM_PLIES, byColor[color]).flatMap((point) =>
      point.value > 0 ? { ...point, color } : [],
    ),
  ).sort((a, b) => a.ply - b.ply);
  const [first] = mates;
  if (!first) return null;
  const fill = ({ color }: typeof first): string => MATE_COLORS[color];
  return section(
    "The first checkmates",
    paragraph(
      `${SIDE_NAMES[first.color]} mates first, at ply ${first.ply}. ${describePlies(run)} `,
      "The side whose dots lie higher is mating more often. The band is two sigmas either way.",
    ),
    wideChart(
      "The chance of checkmate, by ply",
      (isPhone) => ({
        ...CHANCE_AXES,
        marks: [
          band(points, ({ value }) => value, 0),
          Plot.lineY(points, { x: "ply", y: "value", stroke: COLOR.grey, strokeWidth: 1 }),
          Plot.dot(mates, { x: "ply", y: "value", r: isPhone ? 2.5 : 4, fill }),
          Plot.ruleY([0]),
        ],
      }),
      matesLegend(),
    ),
  );
}

function biasChart(run: Simulation, reason: EndingReason, lastPly: number): Html {
  const points = upTo(lastPly, biasByPly(run, reason));
  return chart(capitalised(REASON_NAMES[reason]), {
    height: 220,
    x: { ...PLY_AXIS, domain: [0, lastPly] },
    y: { label: "Games in a million, for White", transform: (share: number) => share * 1e6 },
    marks: [
      band(points, () => 0),
      Plot.ruleY([0], { stroke: COLOR.grey }),
      Plot.lineY(points, { x: "ply", y: "value", stroke: REASON_COLORS[reason], strokeWidth: 1 }),
    ],
  });
}

function biasSection(run: Simulation, lastPly: number): Content {
  if (reasonsIn(run).length === 0) return null;
  const material = materialByPly(run).filter(
    ({ smoothed, games }) => smoothed !== null && games >= run.games / 4,
  );
  const charts = reasonsIn(run).map((reason) => biasChart(run, reason, lastPly));
  return section(
    "White against Black",
    paragraph(
      "An ending belongs to the side that made the last move. White's lead is its share less Black's, ",
      "so below 0 the lead is Black's. It counts from 4 sigmas on.",
    ),
    passage(describeColors(run)),
    paragraph(
      "The bias at a ply compares its endings with those of its two neighbours, and is positive where it favours White. ",
      "Chance alone keeps it inside the grey band at 19 plies in 20.",
    ),
    grid("charts", charts),
    material.length > 1 &&
      wideChart("White's mean lead in material, while a quarter of the games go on", () => ({
        height: 240,
        x: PLY_AXIS,
        y: { label: "Pawns", grid: true },
        marks: [
          band(material, ({ smoothed }) => smoothed ?? 0),
          Plot.ruleY([0]),
          Plot.lineY(material, { x: "ply", y: "smoothed", stroke: COLOR.blue }),
        ],
      })),
  );
}

function countsSection(run: Simulation): Content {
  const { kinds, counts } = carriedCounts(run);
  if (kinds.length === 0) return null;
  const marks = kinds.map((kind) =>
    Plot.dot(counts, { x: "ply", y: (row) => row[kind]?.log10, fill: COUNT_COLORS[kind], r: 2.5 }),
  );
  const tickFormat = (power: number): string => (Number.isInteger(power) ? powerOfTen(power) : "");
  const y = { label: "Different games", grid: true, tickFormat };
  return section(
    "How many games are there?",
    paragraph("A random game stands for as many as the product of its choices. ", COUNTS_LEFT_OUT),
    wideChart(
      "Games of each length",
      () => ({ x: PLY_AXIS, y, marks }),
      legend(kinds.map((kind) => [kind, COUNT_COLORS[kind]])),
    ),
    passage(describeShortestStalemate(run)),
  );
}

function notableCard(run: Simulation, game: NotableGame): Html {
  const { distinction, start, end, moves, plies, lastMover, reason } = game;
  return card(
    diagram(end, {
      marks: end.isStalemate() ? [{ square: end.king(end.turn), color: "red" }] : [],
    }),
    `${capitalised(DISTINCTIONS[distinction])}: ${formatNumber(plies)} ${plies === 1 ? "ply" : "plies"}`,
    plies <= LONGEST_LINE_SHOWN
      ? [
          numberedLine(start, moves),
          reason === "checkmate" && lastMover && ` ${SIDE_NAMES[lastMover]} mates.`,
        ]
      : lastMover &&
          `${capitalised(REASON_NAMES[reason])}, after ${SIDE_NAMES[lastMover]}'s ${moves.at(-1)}`,
    code(replayCommand(run, game)),
  );
}

function simulationArticle(run: Simulation): Html {
  const { mean, standardDeviation, longest } = gameLength(run) as GameLength;
  const lastPly = Math.max(
    1,
    Math.min(longest, Math.ceil(mean.value + DEVIATIONS_SHOWN * standardDeviation)),
  );
  const notable = notableGames(run).slice(0, NOTABLE_SHOWN);
  const cards = notable.map((game) => notableCard(run, game));
  const comparison = run.byStart && compareStarts(run);
  const share = (reason: EndingReason): string =>
    `${formatNumber((100 * run.endings[reason].total) / run.games, 2)}%`;
  return article(
    `How ${counted(run.games, "random game")} end${run.games === 1 ? "s" : ""}`,
    [
      `${describeMoves(run)} Seed ${seedsOf(run)}; rules ${formatRules(run.rules)}.`,
      comparison
        ? ` From ${counted(comparison.starts.length, "start")} in turn.`
        : run.start !== INITIAL_FEN && html` From ${code(run.start)}`,
    ],
    verdict(comparison ? bestStartSentence(comparison) : matesSentence(run)),
    keyFigures([
      [share("checkmate"), "end in checkmate"],
      [share("stalemate"), "in stalemate"],
      [share("insufficientMaterial"), "with too little to mate"],
      [formatNumber(mean.value, 1), "plies on average; a ply is one side's move"],
    ]),
    comparison && startsSection(run, comparison),
    endingsSection(run, lastPly),
    checkmateSection(run),
    biasSection(run, lastPly),
    countsSection(run),
    section("Notable games", grid("boards", cards)),
  );
}

/** The starts side by side, endings by ply, the first mates, bias, estimated counts and notable games. */
export function simulationPage(runs: OneOrMany<Simulation>, options: PageOptions = {}): string {
  return pageOf("simulate", showEach(runs, simulationArticle), options);
}

// The charts of `plywise champions --html`.
import * as Plot from "@observablehq/plot";
import type {
  Career,
  CareerYear,
  ComplexityBin,
  ExpectedErrors,
  FigureName,
  Figures,
  RankedPlayer,
} from "@plywise/champion-metrics";
import { printable } from "@plywise/core/internal/text";
import type { Html } from "../html";
import { COLOR, chart, smallChart, wideChart } from "../page/chart";
import { dotLabels } from "../page/dot-labels";
import { formatNumber } from "../text/wording";

export const FIGURE_TITLES: Record<FigureName, string> = {
  blundersPer1000: "Blunders in 1,000 moves",
  averageError: "Average error, in centipawns",
  complexity: "Complexity",
  percentBetter: "Percent better than expected",
  accuracy: "Accuracy",
  pointsPercent: "Percent of the points",
};

const ROW_HEIGHT = 22;
const LONGEST_SURNAME = 18;

function colorOf({ hasFewMoves }: Figures): string {
  return hasFewMoves ? COLOR.grey : COLOR.blue;
}

/** A figure's 95% interval as a faint bar along one axis. */
function intervalBar(axis: "x" | "y", figure: FigureName, strokeWidth: number): Plot.MarkOptions {
  const end = (index: 0 | 1) => (row: Figures) => row.intervals[figure]?.[index];
  return { [`${axis}1`]: end(0), [`${axis}2`]: end(1), stroke: colorOf, strokeWidth };
}

/** Players in the order given, each with a dot on an interval. */
function rankingOptions(
  players: readonly RankedPlayer[],
  figure: FigureName,
  marginLeft: number,
): Plot.PlotOptions {
  const bar = intervalBar("x", figure, 4);
  const lineWidth = (marginLeft - 10) / 12.5;
  return {
    height: 40 + players.length * ROW_HEIGHT,
    marginTop: 10,
    marginBottom: 30,
    marginLeft,
    x: { label: null, grid: true, nice: true },
    y: { type: "point", domain: players.map(({ name }) => name), label: null, grid: true },
    marks: [
      Plot.axisY({ tickSize: 0, tickFormat: printable, lineWidth, textOverflow: "ellipsis" }),
      Plot.ruleY(players, { y: "name", ...bar, strokeOpacity: 0.35, strokeLinecap: "round" }),
      Plot.dot(players, { y: "name", x: figure, fill: colorOf, r: 4 }),
    ],
  };
}

export function mainRankingChart(players: readonly RankedPlayer[], figure: FigureName): Html {
  return wideChart(FIGURE_TITLES[figure], (isPhone) =>
    rankingOptions(players, figure, isPhone ? 130 : 200),
  );
}

export function rankingChart(players: readonly RankedPlayer[], figure: FigureName): Html {
  return chart(FIGURE_TITLES[figure], rankingOptions(players, figure, 140));
}

/** A small chart for each career. All have the same scales, so that they can be compared. */
export function careerCharts(careers: readonly Career[], figure: FigureName): Html[] {
  const all = careers.flatMap(({ years }) => years);
  const isFirm = (year: CareerYear): boolean => !year.hasFewMoves;
  const firm = all.filter(isFirm);
  const values = (firm.length > 0 ? firm : all).flatMap((year) => year[figure] ?? []);
  const domain = [figure === "accuracy" ? Math.min(...values, 100) - 5 : 0, Math.max(1, ...values)];
  const time = all.every(({ age }) => age !== null) ? "age" : "year";
  const timesOf = (years: readonly CareerYear[]): number[] => years.map((year) => year[time] ?? 0);
  const lengthOf = ({ years }: Career): number =>
    Math.max(...timesOf(years)) - Math.min(...timesOf(years));
  const halfLength = Math.max(...careers.map(lengthOf)) / 2 + 2;
  return careers.map((career) => {
    const { name, years } = career;
    const middle = Math.min(...timesOf(years)) + lengthOf(career) / 2;
    return smallChart(name, {
      x: {
        label: time === "age" ? "Age" : null,
        domain: [middle - halfLength, middle + halfLength],
        ticks: 4,
        tickFormat: "d",
      },
      y: { label: null, domain, grid: true, ticks: 4, clamp: true, nice: true },
      marks: [
        Plot.ruleX(years, { x: time, ...intervalBar("y", figure, 3), strokeOpacity: 0.25 }),
        Plot.lineY(years.filter(isFirm), { x: time, y: figure, stroke: COLOR.blue }),
        Plot.dot(years, { x: time, y: figure, fill: colorOf, r: 3 }),
      ],
    });
  });
}

function surnameOf({ name }: RankedPlayer): string {
  const letters = [...printable(name.split(",")[0] ?? name)];
  return letters.slice(0, LONGEST_SURNAME).join("") + (letters.length > LONGEST_SURNAME ? "…" : "");
}

/** It spans the intervals, so that a gap which is only chance does not fill the chart. */
function axisOf(players: readonly RankedPlayer[], figure: FigureName): Plot.ScaleOptions {
  const values = players.flatMap((player) => [
    player[figure] ?? 0,
    ...(player.intervals[figure] ?? []),
  ]);
  const domain = [Math.min(...values), Math.max(...values)];
  return { label: FIGURE_TITLES[figure], grid: true, domain };
}

export function styleChart(players: readonly RankedPlayer[]): Html {
  const labels = players.map((player) => ({
    x: player.complexity ?? 0,
    y: player.averageError ?? 0,
    text: surnameOf(player),
  }));
  const title = ({ name }: RankedPlayer): string => printable(name);
  return wideChart("Each player's average error and complexity", (isPhone) => ({
    height: isPhone ? 420 : 500,
    inset: 24,
    x: axisOf(players, "complexity"),
    y: axisOf(players, "averageError"),
    marks: [
      Plot.dot(players, { x: "complexity", y: "averageError", fill: colorOf, r: 4, title }),
      dotLabels(labels, isPhone ? 10 : 12),
    ],
  }));
}

export function expectedErrorsChart({ bins }: ExpectedErrors): Html {
  const title = ({ moves }: ComplexityBin): string => `${formatNumber(moves)} moves`;
  return wideChart("The average error in positions of each complexity", () => ({
    height: 260,
    x: { type: "band", label: "Complexity, from", padding: 0.25 },
    y: { label: "Centipawns", grid: true },
    marks: [
      Plot.barY(bins, { x: "from", y: "averageError", fill: COLOR.blue, title }),
      Plot.ruleY([0]),
    ],
  }));
}

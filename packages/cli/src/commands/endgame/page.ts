// The pages of `plywise endgame --html` for a position and for an ending.
import * as Plot from "@observablehq/plot";
import { COLORS, type Color, opposite, roleLetter } from "@plywise/core";
import {
  type Ending,
  type EndingStatistics,
  endingOf,
  endingStatistics,
  type MateDistance,
  type TurnStatistics,
} from "@plywise/krk-tablebase";
import { Position } from "@plywise/movegen";
import { diagram } from "../../reports/board";
import { COLOR, chart, wideChart } from "../../reports/chart";
import type { Content, Html } from "../../reports/html";
import {
  article,
  beside,
  card,
  code,
  grid,
  legend,
  paragraph,
  passage,
  section,
} from "../../reports/parts";
import { capitalised, formatNumber, numberedLine, SIDE_NAMES } from "../../wording";
import { headline, movesTable, type PositionAnswer } from "./position";
import { summaryTable, turnOf } from "./statistics";
import { formatVerdict, movesToMate } from "./wording";

const ARROWS_DRAWN = 8;

function histogramOptions(
  bars: readonly MateDistance[],
  fill: (bar: MateDistance) => string,
): Plot.PlotOptions {
  const title = (bar: MateDistance): string =>
    `${capitalised(formatVerdict(bar))}: ${formatNumber(bar.positions)}`;
  const longest = Math.max(...bars.map(movesToMate));
  return {
    x: { label: "Moves to mate", ticks: Math.min(longest + 1, 8), tickFormat: "d" },
    y: { label: "Positions", grid: true, tickFormat: ",d" },
    marginLeft: 72,
    marks: [
      Plot.rectY(
        bars,
        Plot.stackY({
          x: movesToMate,
          x1: (bar: MateDistance) => movesToMate(bar) - 0.4,
          x2: (bar: MateDistance) => movesToMate(bar) + 0.4,
          y: "positions",
          fill,
          title,
        }),
      ),
      Plot.ruleY([0]),
    ],
  };
}

/** The tables' White has the men that the ending's name lists first. */
function turnInTables(position: Position, ending: Ending): Color {
  const white = position
    .squares({ color: "white" })
    .map((square) => position.pieceAt(square)?.role);
  const first = ending.slice(0, ending.lastIndexOf("K"));
  const isAsNamed =
    white.length === first.length &&
    white.every((role) => role && first.includes(roleLetter(role)));
  return isAsNamed ? position.turn : opposite(position.turn);
}

function histogramSection({ position, verdict }: PositionAnswer): Content {
  const ending = endingOf(position);
  if (ending === undefined) return null;
  const { histogram, positions, draws } = turnOf(
    endingStatistics(ending),
    turnInTables(position, ending),
  );
  if (histogram.length === 0) return null;
  const colorOf = (bar: MateDistance): string =>
    bar.plies === verdict.plies ? COLOR.orange : resultColor(bar);
  return section(
    `Among all positions of ${ending}`,
    paragraph(
      `With this side to move there are ${formatNumber(positions)}, if mirror images count once. Draws: ${draws > 0 ? formatNumber(draws) : "none"}.`,
    ),
    wideChart(
      "Positions by their distance from mate",
      () => histogramOptions(histogram, colorOf),
      legend([
        ...resultsLegend(histogram),
        ...(verdict.plies === null ? [] : [["as far as this one", COLOR.orange] as const]),
      ]),
    ),
  );
}

function resultColor(bar: MateDistance): string {
  return bar.result === "win" ? COLOR.blue : COLOR.purple;
}

function resultsLegend(bars: readonly MateDistance[]): [string, string][] {
  return [
    ...new Map(
      bars.map((bar) => [
        `the side to move ${bar.result === "win" ? "wins" : "loses"}`,
        resultColor(bar),
      ]),
    ),
  ];
}

/** A diagram before each of the winner's moves, and one of the mate. */
function lineCards({ position: start, line }: PositionAnswer): Html[] {
  const cards: Html[] = [];
  let position = start;
  for (const [index, san] of line.entries()) {
    const isWinners = (line.length - index) % 2 === 1;
    if (isWinners || index === 0) {
      const moves = line.slice(index, isWinners ? index + 2 : 1);
      cards.push(
        card(
          diagram(position, { arrows: [{ san, tone: isWinners ? "good" : "bad" }] }),
          numberedLine(position, moves),
        ),
      );
    }
    position = position.play(san);
  }
  return [
    ...cards,
    card(
      diagram(position, { tints: [{ square: position.king(position.turn), tone: "bad" }] }),
      "Mate",
    ),
  ];
}

export function positionArticle(answer: PositionAnswer): Html {
  const { position, moves, line } = answer;
  const arrows = moves
    .filter(({ isBest }) => isBest)
    .map(({ san }) => ({ san, tone: "good" as const }));
  return article(
    headline(answer),
    code(position.toFen()),
    beside(
      diagram(position, { arrows: arrows.length <= ARROWS_DRAWN ? arrows : [] }),
      passage(moves.length > 0 && movesTable(answer)),
    ),
    line.length > 0 &&
      section(
        "Perfect play",
        paragraph(numberedLine(position, line)),
        grid("tiny-boards", lineCards(answer)),
      ),
    histogramSection(answer),
  );
}

function longestCard(color: Color, { longestWin }: TurnStatistics): Content {
  return (
    longestWin &&
    card(
      diagram(Position.fromFen(longestWin.fen)),
      `${SIDE_NAMES[color]}'s longest win: mate in ${longestWin.moves}`,
      code(longestWin.fen),
    )
  );
}

export function statisticsArticle(statistics: EndingStatistics): Html {
  const charts = COLORS.map((color) => {
    const { histogram } = turnOf(statistics, color);
    return (
      histogram.length > 0 &&
      chart(
        `${SIDE_NAMES[color]} to move`,
        histogramOptions(histogram, resultColor),
        legend(resultsLegend(histogram)),
      )
    );
  });
  return article(
    statistics.ending,
    "White has the men named first. Results are for the side to move, and mirror images count once.",
    passage(summaryTable([statistics])),
    grid("charts", charts),
    grid(
      "boards",
      COLORS.map((color) => longestCard(color, turnOf(statistics, color))),
    ),
  );
}

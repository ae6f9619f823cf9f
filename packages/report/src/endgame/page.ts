/**
 * Perfect endgames, as pages.
 *
 * @packageDocumentation
 */

import * as Plot from "@observablehq/plot";
import { COLORS, type Color, opposite } from "@plywise/core";
import {
  ENDINGS,
  type EndingStatistics,
  endingStatistics,
  type MateDistance,
  materialOf,
  type TurnStatistics,
} from "@plywise/krk-tablebase";
import { Position } from "@plywise/movegen";
import { type OneOrMany, showEach } from "../answers";
import type { Content, Html } from "../html";
import { COLOR, chart, wideChart } from "../page/chart";
import { diagram } from "../page/diagram";
import { type PageOptions, pageOf } from "../page/page";
import {
  article,
  beside,
  card,
  code,
  grid,
  legend,
  note,
  paragraph,
  passage,
  section,
  table,
  verdict,
} from "../page/parts";
import {
  capitalised,
  counted,
  formatNumber,
  listed,
  numberedLine,
  SIDE_NAMES,
} from "../text/wording";
import { bestOf, detourOf, headline, movesTable, type PositionAnswer } from "./position";
import { statisticsText, turnOf } from "./statistics";
import { type AnyVerdict, endingInWords, formatMate, movesToMate, TERMS } from "./wording";

export { type ReviewPageOptions, reviewPage } from "./review-page";

const ARROWS_DRAWN = 8;

function histogramOptions(
  bars: readonly MateDistance[],
  fill: (bar: MateDistance) => string,
): Plot.PlotOptions {
  const title = (bar: MateDistance): string =>
    `${capitalised(formatMate(bar))}: ${formatNumber(bar.positions)}`;
  const shifted = (offset: number) => (bar: MateDistance) => movesToMate(bar) + offset;
  const sides = { x: movesToMate, x1: shifted(-0.4), x2: shifted(0.4) };
  const longest = Math.max(...bars.map(movesToMate));
  return {
    x: { label: "Moves to mate", ticks: Math.min(longest + 1, 8), tickFormat: "d" },
    y: { label: "Positions", grid: true, tickFormat: ",d" },
    marginLeft: 72,
    marks: [
      Plot.rectY(bars, Plot.stackY({ ...sides, y: "positions", fill, title })),
      Plot.ruleY([0]),
    ],
  };
}

/** For three and four men, whose positions are counted in a moment. */
function histogramSection(position: Position, answer: PositionAnswer): Content {
  const { white, black } = materialOf(position);
  const ending = ENDINGS.find((name) => name === white + black || name === black + white);
  if (ending === undefined) return null;
  // The tables' White has the men that the ending's name lists first.
  const turn = ending === white + black ? position.turn : opposite(position.turn);
  const { histogram, positions, draws } = turnOf(endingStatistics(ending), turn);
  const { plies } = answer.verdict.withoutMoveRule;
  if (histogram.length === 0) return null;
  const colorOf = (bar: MateDistance): string =>
    bar.plies === plies ? COLOR.orange : resultColor(bar);
  return section(
    `Among all positions of ${endingInWords(ending)}`,
    paragraph(
      `With this side to move there are ${formatNumber(positions)}, if mirror images count once. Draws: ${draws > 0 ? formatNumber(draws) : "none"}.`,
    ),
    wideChart(
      "Positions by their distance from mate",
      () => histogramOptions(histogram, colorOf),
      legend([
        ...resultsLegend(histogram),
        ...(plies === null ? [] : [["as far as this one", COLOR.orange] as const]),
      ]),
    ),
  );
}

function resultColor(bar: MateDistance): string {
  return bar.result === "win" ? COLOR.blue : COLOR.purple;
}

function resultsLegend(bars: readonly MateDistance[]): [string, string][] {
  const nameOf = ({ result }: MateDistance): string =>
    `the side to move ${result === "win" ? "wins" : "loses"}`;
  return [...new Map(bars.map((bar) => [nameOf(bar), resultColor(bar)]))];
}

/** A diagram before each of the winner's moves, and one of the mate. */
function lineCards(start: Position, line: string[]): Html[] {
  const cards: Html[] = [];
  let position = start;
  for (const [index, san] of line.entries()) {
    const isWinners = (line.length - index) % 2 === 1;
    if (isWinners || index === 0) {
      const moves = line.slice(index, isWinners ? index + 2 : 1);
      const arrows = [{ san, color: isWinners ? "green" : "red" } as const];
      cards.push(card(diagram(position, { arrows }), numberedLine(position, moves)));
    }
    position = position.play(san);
  }
  return [...cards, card(diagram(position), "Mate")];
}

function needsTerms({ plies, withoutMoveRule }: AnyVerdict): boolean {
  return plies === null && withoutMoveRule.result !== "draw";
}

function describeBest(answer: PositionAnswer): string {
  const best = bestOf(answer);
  if (best.length === 0) return "The game is over.";
  if (best.length === 1) return `The best move is ${best[0]}.`;
  if (best.length === answer.moves.length) return "No move is better than another.";
  return best.length > ARROWS_DRAWN
    ? `${best.length} moves are equally good, such as ${best[0]}.`
    : `The best moves are ${listed(best)}.`;
}

function positionArticle(answer: PositionAnswer): Html {
  const { fen, moves, line } = answer;
  const position = Position.fromFen(fen);
  const arrows = bestOf(answer).map((san) => ({ san, color: "green" as const }));
  return article(
    headline(position, answer.verdict),
    code(fen),
    verdict(describeBest(answer)),
    [answer.verdict, ...moves].some(needsTerms) && note(TERMS),
    beside(
      diagram(position, { arrows: arrows.length <= ARROWS_DRAWN ? arrows : [] }),
      moves.length > 0 && [
        note(
          `Each move's result for ${SIDE_NAMES[position.turn]}, if both sides then play perfectly.`,
        ),
        table(movesTable(answer)),
      ],
    ),
    line.length > 0 &&
      section(
        "Perfect play",
        passage(detourOf(answer)),
        paragraph(numberedLine(position, line)),
        grid("tiny-boards", lineCards(position, line)),
      ),
    histogramSection(position, answer),
  );
}

function longestCard(color: Color, { longestWin }: TurnStatistics): Content {
  if (!longestWin) return null;
  const { fen, moves } = longestWin;
  return card(diagram(fen), `${SIDE_NAMES[color]}'s longest win: mate in ${moves}`, code(fen));
}

function summaryOf({ whiteToMove: { positions, wins, longestWin } }: EndingStatistics): string {
  if (!longestWin) return "White wins no position of this ending.";
  const share = (wins / positions).toLocaleString("en-US", {
    style: "percent",
    maximumSignificantDigits: 3,
    roundingMode: "floor",
  });
  return `With the move, White wins ${share} of the positions, in ${counted(longestWin.moves, "move")} at most.`;
}

function statisticsArticle(statistics: EndingStatistics): Html {
  const charts = COLORS.map((color) => {
    const { histogram } = turnOf(statistics, color);
    if (histogram.length === 0) return null;
    const options = histogramOptions(histogram, resultColor);
    return chart(`${SIDE_NAMES[color]} to move`, options, legend(resultsLegend(histogram)));
  });
  return article(
    capitalised(endingInWords(statistics.ending)),
    "White has the men named first. Results are for the side to move, and mirror images count once.",
    verdict(summaryOf(statistics)),
    passage(statisticsText(statistics)),
    grid("charts", charts),
    grid(
      "boards",
      COLORS.map((color) => longestCard(color, turnOf(statistics, color))),
    ),
  );
}

/** The best line in diagrams, and with up to four men the position's place in its ending. */
export function positionPage(
  answers: OneOrMany<PositionAnswer>,
  options: PageOptions = {},
): string {
  return pageOf("endgame", showEach(answers, positionArticle), options);
}

/** An ending's histograms and longest mates. */
export function statisticsPage(
  endings: OneOrMany<EndingStatistics>,
  options: PageOptions = {},
): string {
  return pageOf("endgame --stats", showEach(endings, statisticsArticle), options);
}

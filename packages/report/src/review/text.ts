// The readable form of what `review` prints.
import {
  describeSettings,
  type Mistake,
  type MistakeGroup,
  type ReviewReport,
} from "@plywise/champion-metrics";
import { formatScore } from "@plywise/core";
import { checkOptions, integerFrom, type OptionChecks } from "@plywise/core/internal/checks";
import { motifTitle } from "@plywise/heuristic-eval";
import { Position } from "@plywise/movegen";
import { type OneOrMany, showEach } from "../answers";
import { knownDate } from "../text/game";
import type { Table, Text } from "../text/table";
import { capitalised, counted, formatNumber, numberedLine } from "../text/wording";
import { markedMove } from "./mistake";

/** Options of a review's text and page. */
export interface PlayerReviewOptions {
  /** How many of the worst moments to show. By default 5. */
  top?: number;
}

export const REVIEW_OPTIONS: OptionChecks<PlayerReviewOptions> = { top: integerFrom(1) };
export const DEFAULT_TOP = 5;

const OPENINGS_SHOWN = 10;

export function describeSources(report: ReviewReport): string[] {
  const { games, gamesWithEvaluations, settings, cleared } = report;
  const own = `${formatNumber(gamesWithEvaluations)} of ${counted(games, "game")}`;
  return [
    `Verdicts are by Lichess's rules, and searches by ${describeSettings(settings)}.`,
    ...(gamesWithEvaluations > 0 ? [`The file's own evaluations are used in ${own}.`] : []),
    ...(cleared > 0 ? [`The deeper check cleared ${counted(cleared, "move")} of blame.`] : []),
  ];
}

export function worstFirst({ mistakes }: ReviewReport): Mistake[] {
  return mistakes.toSorted((a, b) => b.loss - a.loss);
}

function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** Where a move was played, and what it cost. */
export function describeOccasion(mistake: Mistake): string {
  const { game, opponent, tags, bestScore, score, clockSeconds } = mistake;
  const date = knownDate(tags.Date);
  const clock = clockSeconds === null ? "" : `, with ${formatClock(clockSeconds)} on the clock`;
  return `Game ${game}, against ${opponent}${date ? `, ${date}` : ""}: from ${formatScore(bestScore)} to ${formatScore(score)}${clock}.`;
}

export function linesOf({ fen, line, bestLine }: Mistake): [label: string, moves: string][] {
  const position = Position.fromFen(fen);
  return [
    ["Line", numberedLine(position, line)],
    ["Better", numberedLine(position, bestLine)],
  ];
}

function groupsTable(title: string, groups: readonly MistakeGroup[]): Table {
  return {
    head: [title, "Blunders", "Per 100 moves", "Mistakes", "Inaccuracies", "Moves", "Games"],
    keyColumns: ["Blunders", "Per 100 moves"],
    rows: groups.map(({ name, games, moves, inaccuracies, mistakes, blunders }) => [
      ...[capitalised(name), blunders, formatNumber((100 * blunders) / moves, 1)],
      ...[mistakes, inaccuracies, moves, games],
    ]),
  };
}

/** The tables that have rows. */
export function breakdownsOf({ byMotif, byPhase, byClock, byOpening }: ReviewReport): Table[] {
  const motifs = {
    head: ["Motif", "Allowed", "Missed"],
    keyColumns: ["Allowed", "Missed"],
    rows: byMotif.map(({ name, allowed, missed }) => [
      capitalised(motifTitle(name)),
      allowed,
      missed,
    ]),
  };
  const openings =
    byOpening.length > OPENINGS_SHOWN ? `Opening (${OPENINGS_SHOWN} most played)` : "Opening";
  return [
    motifs,
    groupsTable("Phase", byPhase),
    groupsTable("Time left", byClock),
    groupsTable(openings, byOpening.slice(0, OPENINGS_SHOWN)),
  ].filter(({ rows }) => rows.length > 0);
}

function describeMoment(mistake: Mistake): Text {
  return [
    "",
    `${markedMove(mistake)} ${mistake.sentence}`,
    `  ${describeOccasion(mistake)}`,
    linesOf(mistake).map(([label, moves]) => `  ${label}: ${moves}`),
    `  ${mistake.fen}`,
  ];
}

/** The answer, what to work on, the worst moments, and the bad moves counted in four ways. */
export function playerReviewText(
  reports: OneOrMany<ReviewReport>,
  options: PlayerReviewOptions = {},
): Text {
  const { top = DEFAULT_TOP } = checkOptions(options, REVIEW_OPTIONS);
  return showEach(reports, (report) => {
    const { advice, mistakes, figures } = report;
    const { moves, blunders, accuracy } = figures;
    return [
      report.sentence,
      "",
      {
        head: ["Moves", "Inaccuracies", "Mistakes", "Blunders", "Accuracy"],
        rows: [
          [
            moves,
            figures.inaccuracies,
            figures.mistakes,
            blunders,
            accuracy && `${formatNumber(accuracy)}%`,
          ],
        ],
      },
      advice.length > 0 && ["", "What to work on"],
      advice.map(
        ({ title, evidence }, index) => `${index + 1}. ${capitalised(title)}. ${evidence}`,
      ),
      mistakes.length > 0 && ["", "The worst moments, with scores in pawns for the player"],
      worstFirst(report).slice(0, top).map(describeMoment),
      breakdownsOf(report).map((table) => ["", table]),
      "",
      describeSources(report),
    ];
  });
}

// The readable form of what `champions` prints.

import {
  type Blunder,
  type Career,
  describeSettings,
  type FigureName,
  type Figures,
  type MixedName,
  type NameReport,
  type RankedPlayer,
  type Ranking,
  type RankSummary,
  type SummaryPlayer,
} from "@plywise/champion-metrics";
import { formatScore, unpackScore } from "@plywise/core";
import { checkOptions, integerFrom, type OptionChecks } from "@plywise/core/internal/checks";
import { type OneOrMany, showEach } from "../answers";
import { occasionOf } from "../text/game";
import type { Cell, Table, Text } from "../text/table";
import { capitalised, counted, formatNumber, numberedMove } from "../text/wording";
import { describeBaseline, describeMethod } from "./method";

/** The result of `rankPlayers`, with whichever other results are to be shown. */
export interface ChampionsAnswer extends Ranking {
  /** From `describeCareers`. */
  careers?: Career[];
  /** From `summariseRanks`. */
  summary?: RankSummary;
  /** From `listBlunders`. */
  blunders?: Blunder[];
}

/** Options of a ranking's text and page. */
export interface ChampionsOptions {
  /** How many players to show. By default 30. */
  top?: number;
}

export const CHAMPIONS_OPTIONS: OptionChecks<ChampionsOptions> = { top: integerFrom(1) };
export const DEFAULT_TOP = 30;

const HEADINGS: Record<FigureName, string> = {
  blundersPer1000: "Per 1,000",
  averageError: "Average error",
  complexity: "Complexity",
  percentBetter: "% better",
  accuracy: "Accuracy",
  pointsPercent: "Points %",
};

const MEANINGS: Record<FigureName, string> = {
  blundersPer1000: "blunders in 1,000 moves",
  averageError: "what a move loses against the best one, in centipawns (hundredths of a pawn)",
  complexity: "how much the engine changes its mind in the player's positions as it looks deeper",
  percentBetter: "how much less the moves lose than is usual in positions as complex",
  accuracy: "Lichess's measure of how well the moves keep the winning chances, out of 100",
  pointsPercent: "the share of the points that the player won",
};

const NAMES_SHOWN = 10;

function formatFigure(row: Figures, name: FigureName): Cell {
  const [value, interval] = [row[name], row.intervals[name]];
  if (value === null) return null;
  const range = interval ? ` (${interval.map((end) => formatNumber(end, 1)).join(" to ")})` : "";
  return formatNumber(value, name === "blundersPer1000" || name === "averageError" ? 2 : 1) + range;
}

function figuresIn(rows: readonly Figures[]): FigureName[] {
  return (Object.keys(HEADINGS) as FigureName[]).filter((name) =>
    rows.some((row) => row[name] !== null),
  );
}

/** A table of some leading columns, and of each figure that any row has. */
function figuresTable<Row extends Figures>(
  head: string[],
  rows: readonly Row[],
  lead: (row: Row) => Cell[],
): Table {
  const counts = (["inaccuracies", "mistakes"] as const).filter((name) =>
    rows.some((row) => row[name] !== null),
  );
  const names = figuresIn(rows);
  return {
    head: [
      ...head,
      "Games",
      "Moves",
      ...counts.map(capitalised),
      "Blunders",
      ...names.map((name) => HEADINGS[name]),
    ],
    rows: rows.map((row) => [
      ...lead(row),
      row.games,
      `${formatNumber(row.moves)}${row.hasFewMoves ? "*" : ""}`,
      ...counts.map((name) => row[name]),
      row.blunders,
      ...names.map((name) => formatFigure(row, name)),
    ]),
  };
}

function formatRank({ rank, tiedRanks }: RankedPlayer): Cell {
  return tiedRanks && tiedRanks[0] !== tiedRanks[1] ? `${rank} (${tiedRanks.join(" to ")})` : rank;
}

function someOf(lines: string[]): string[] {
  const rest = lines.length - NAMES_SHOWN;
  return [
    ...lines.slice(0, NAMES_SHOWN),
    ...(rest > 0 ? [`and ${formatNumber(rest)} more; see --json`] : []),
  ].map((line) => `  ${line}`);
}

function describeMixed({ name, reason, games }: MixedName): string {
  const named = games.map((tags) =>
    [`${tags.White ?? "?"} - ${tags.Black ?? "?"}`, occasionOf(tags)].filter(Boolean).join(", "),
  );
  return `${name} ${reason}: ${named.join(" and ")}`;
}

function describeNames({ merged, unsure, mixedIn }: NameReport, shown: Set<string>): string[] {
  const joined = merged
    .filter(({ name }) => shown.has(name))
    .map(({ name, spellings }) => `${name}: ${spellings.join("; ")}`);
  const doubts = unsure
    .filter(({ name, candidates }) => [name, ...candidates].some((player) => shown.has(player)))
    .map(({ name, candidates }) => `${name} may be ${candidates.join(" or ")}`);
  const lists = {
    "Counted as one player:": joined,
    "Kept apart, unless --aliases joins them:": doubts,
    "Counted as one, though the games show several people:": mixedIn
      .filter(({ name }) => shown.has(name))
      .map(describeMixed),
  };
  return Object.entries(lists).flatMap(([heading, lines]) =>
    lines.length > 0 ? ["", heading, ...someOf(lines)] : [],
  );
}

export function describeSource({ method, settings, games, sample }: Ranking): string {
  const share = sample < 1 ? `, a sample of ${Number((100 * sample).toPrecision(6))}%,` : "";
  return `${counted(games, "game")}${share} by the method ${method.name}, from ${describeSettings(settings, method)}`;
}

export function rankingTable({ players, method }: Ranking, top: number): Text {
  const rest = players.length - top;
  const table = figuresTable(["Player", "Rank"], players.slice(0, top), (player) => [
    player.name,
    formatRank(player),
  ]);
  return [
    { ...table, keyColumns: ["Rank", HEADINGS[method.rankBy]] },
    rest > 0 && `and ${formatNumber(rest)} more; see --top`,
  ];
}

/** What it takes to read the table. */
export function explainColumns({ players }: Ranking, top: number): string[] {
  const shown = players.slice(0, top);
  const hasBrackets = shown.some(
    ({ tiedRanks, intervals }) =>
      tiedRanks?.[0] !== tiedRanks?.[1] || Object.values(intervals).some(Boolean),
  );
  return [
    ...figuresIn(shown).map((name) => `${HEADINGS[name]}: ${MEANINGS[name]}.`),
    hasBrackets &&
      "In brackets: where a rank or a figure lies 95% of the time when the games are sampled again at random.",
    shown.some(({ hasFewMoves }) => hasFewMoves) && "*: too few moves to rank; see --min-moves.",
  ].filter((line) => line !== false);
}

/** What the figures leave out, and which names they join. */
export function describeGaps(ranking: Ranking, top: number): Text {
  const { players, names, unscoredMoves } = ranking;
  return [
    describeBaseline(ranking),
    unscoredMoves > 0 &&
      `Left out: ${counted(unscoredMoves, "move")} with no score, for lack of an [%eval] before or after.`,
    describeNames(names, new Set(players.slice(0, top).map(({ name }) => name))),
  ];
}

function describeCareer({ name, years, bestSpans }: Career): Text {
  const spans = figuresTable(["Best years", "From", "To"], bestSpans, (span) => [
    span.years,
    String(span.fromYear),
    String(span.toYear),
  ]);
  return [
    "",
    name,
    figuresTable(["Year", "Age"], years, ({ year, age }) => [String(year), age]),
    ...(bestSpans.length > 0 ? ["", spans] : []),
  ];
}

function summaryTable(players: readonly SummaryPlayer[]): Table {
  const spans = Object.keys(players[0]?.spanRanks ?? {}).map((years) => `Best ${years}`);
  return {
    head: ["Player", "Mean rank", ...spans],
    rows: players.map(({ name, meanRank, spanRanks }) => [
      name,
      formatNumber(meanRank, 2),
      ...Object.values(spanRanks).map(String),
    ]),
  };
}

export function describeSummary({ withDraws, withoutDraws }: RankSummary, top: number): Text {
  const tableOf = (players: readonly SummaryPlayer[]): Text =>
    players.length > 0
      ? summaryTable(players.slice(0, top))
      : "No player has enough moves in one year.";
  return [
    "",
    "Ranks by best span of years, with draws",
    tableOf(withDraws),
    "",
    "Without draws",
    tableOf(withoutDraws),
  ];
}

export function formatPacked(score: number): string {
  return formatScore(unpackScore(score));
}

function blundersTable(blunders: Blunder[]): Table {
  const rows = blunders.map(
    ({ player, opponent, tags, color, moveNumber, san, best, bestScore, playedScore, fen }) => [
      player,
      opponent,
      tags.Date ?? null,
      tags.Round || null,
      numberedMove({ moveNumber, color, san }),
      formatPacked(playedScore),
      best,
      formatPacked(bestScore),
      fen,
    ],
  );
  const head = ["Player", "Opponent", "Date", "Round", "Blunder", "Score", "Better", "Score"];
  return { head: [...head, "Position"], rows };
}

/** The ranking, and whatever else the answer holds. */
export function championsText(
  answers: OneOrMany<ChampionsAnswer>,
  options: ChampionsOptions = {},
): Text {
  const { top = DEFAULT_TOP } = checkOptions(options, CHAMPIONS_OPTIONS);
  return showEach(answers, ({ careers, summary, blunders, ...ranking }) => {
    const shown = new Set(ranking.players.slice(0, top).map(({ name }) => name));
    return [
      [describeSource(ranking), "", ranking.sentence, "", rankingTable(ranking, top), ""],
      [describeMethod(ranking), explainColumns(ranking, top), describeGaps(ranking, top)],
      careers?.filter(({ name }) => shown.has(name)).map(describeCareer),
      summary && describeSummary(summary, top),
      blunders && [
        "",
        blunders.length > 0 ? blundersTable(blunders) : "No move that counts is a blunder.",
      ],
    ];
  });
}

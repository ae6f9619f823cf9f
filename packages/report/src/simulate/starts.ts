// The starts of a run side by side.

import { COLORS } from "@plywise/core";
import {
  compareStarts,
  ENDING_REASONS,
  endingShares,
  type Simulation,
  type StartComparison,
  type StartResult,
  type WhiteLead,
} from "@plywise/random-sim";
import { type Cell, type Table, type Text, tableOf } from "../text/table";
import { formatNumber } from "../text/wording";

type Figures = Pick<StartResult, "games" | "plies" | "endings" | "lead">;

/** A start that had games. */
export interface RankedStart extends StartResult {
  /** Counts from 1, in the run's order. */
  readonly place: number;
  readonly lead: NonNullable<StartResult["lead"]>;
}

/** A summary of more starts shows only this many, half from each end of the ranking. */
export const STARTS_SHOWN = 10;

function totalOf(run: Simulation): Figures {
  return { ...run, lead: endingShares(run)[0]?.lead as WhiteLead };
}

export function areChess960({ starts }: StartComparison): boolean {
  return starts.every(({ chess960 }) => chess960 !== null);
}

/** Such as `518 RNBQKBNR`. */
function chess960Name({ chess960, fen }: StartResult): string {
  return `${chess960} ${fen.slice(0, fen.indexOf("/")).toUpperCase()}`;
}

function nameOf(comparison: StartComparison, start: RankedStart): string {
  return `start ${areChess960(comparison) ? chess960Name(start) : start.place}`;
}

/** From the best for White to the worst. */
export function ranked({ starts }: StartComparison): RankedStart[] {
  return starts
    .flatMap(({ lead, ...start }, index) => (lead ? [{ ...start, lead, place: index + 1 }] : []))
    .sort((a, b) => b.lead.value - a.lead.value);
}

function percent(share: number): string {
  return formatNumber(100 * share, 2);
}

function cellsOf({ games, plies, endings, lead }: Figures): Cell[] {
  if (!lead) return [games, null, null, null, null, null, null];
  const { white, black } = endings.checkmate;
  return [
    games,
    ...[white / games, black / games, lead.value].map(percent),
    `±${percent(lead.standardError)}`,
    lead.sigmas.toFixed(1),
    formatNumber(plies / games, 1),
  ];
}

/** Some of the starts, by default all in the run's order, and the total of all. */
export function startsTable(
  run: Simulation,
  comparison: StartComparison = compareStarts(run),
  shown: readonly (StartResult & { place?: number })[] = comparison.starts,
): Table {
  const needsFens = !areChess960(comparison);
  const rows = shown.map(({ place, ...start }, index) =>
    needsFens
      ? [String(place ?? index + 1), ...cellsOf(start), start.fen]
      : [chess960Name(start), ...cellsOf(start)],
  );
  const total = ["total", ...cellsOf(totalOf(run)), ...(needsFens ? [""] : [])];
  const figures = ["Games", "White wins %", "Black wins %", "White's lead %", "", "Sigmas"];
  return {
    head: ["Start", ...figures, "Mean plies", ...(needsFens ? ["FEN"] : [])],
    keyColumns: ["White's lead %", ""],
    rows: [...rows, total],
  };
}

/** Which start favours White most, if the sample can tell. */
export function bestStartSentence(comparison: StartComparison): string {
  const ranking = ranked(comparison);
  const best = ranking.find(({ lead }) => lead.leader === "white");
  const top = best ?? (ranking[0] as RankedStart);
  const { white, black } = top.endings.checkmate;
  const name = nameOf(comparison, top);
  const wins = `White wins ${percent(white / top.games)}% and Black ${percent(black / top.games)}%`;
  if (best) return `White's lead in wins is largest from ${name}, where ${wins}.`;
  const none = "No start is shown to favour White";
  if (white <= black) return `${none}: it wins more often than Black from none.`;
  return `${none}: from the best, ${name}, ${wins}, which may be chance.`;
}

function describeLeaders({ starts, sigmasNeeded }: StartComparison): Text {
  const [white, black] = COLORS.map((color) =>
    formatNumber(starts.filter(({ lead }) => lead?.leader === color).length),
  );
  const leaders = starts.some(({ lead }) => lead?.leader)
    ? `White leads from ${white} of them, and Black from ${black}.`
    : "None has that.";
  return [
    `Among ${formatNumber(starts.length)} starts a lead counts from ${sigmasNeeded.toFixed(1)} sigmas on. ${leaders}`,
    "The best of many figures is partly luck: play the best starts again with another seed.",
  ];
}

/** The starts that are best and worst for White, and how far to trust that. */
export function describeRanking(run: Simulation, comparison: StartComparison): Text {
  const ranking = ranked(comparison);
  const half = STARTS_SHOWN / 2;
  const isCut = ranking.length > STARTS_SHOWN;
  const shown = isCut ? [...ranking.slice(0, half), ...ranking.slice(-half)] : ranking;
  return [
    isCut && `The ${half} best starts for White, the ${half} worst, and the total of all:`,
    startsTable(run, comparison, shown),
    "",
    describeLeaders(comparison),
  ];
}

const ENDING_COLUMNS = ENDING_REASONS.filter((reason) => reason !== "checkmate");

export function startsCsv(run: Simulation): Table {
  const recordOf = ({ games, plies, endings, lead }: Figures): Record<string, Cell> => ({
    games,
    plies,
    whiteWins: endings.checkmate.white,
    blackWins: endings.checkmate.black,
    ...Object.fromEntries(ENDING_COLUMNS.map((reason) => [reason, endings[reason].total])),
    whiteLead: lead?.value ?? null,
    whiteLeadError: lead?.standardError ?? null,
    whiteLeadSigmas: lead?.sigmas ?? null,
  });
  const total = { fen: "total", ...recordOf(totalOf(run)) };
  return tableOf(run, ["fen", "chess960", ...Object.keys(total).slice(1)], () => [
    ...compareStarts(run).starts.map((start) => ({
      fen: start.fen,
      chess960: start.chess960,
      ...recordOf(start),
    })),
    total,
  ]);
}

// What `plywise simulate --show` can print: one view for each of the study's tables and plots.

import { COLORS } from "@plywise/core";
import { checkOptions, oneOf } from "@plywise/core/internal/checks";
import {
  biasByPly,
  type CountEstimate,
  compareStarts,
  ENDING_REASONS,
  type EndingReason,
  endingsByPly,
  estimateCounts,
  formatRandomGame,
  materialByPly,
  matesByPly,
  notableGames,
  type RandomGame,
  type Simulation,
} from "@plywise/random-sim";
import { showOne } from "../answers";
import type { Cell, Table, Text } from "../text/table";
import { capitalised, formatNumber, SIDE_NAMES } from "../text/wording";
import {
  type Curve,
  carriedCounts,
  countsCsv,
  curvesCsv,
  materialCsv,
  notableCsv,
  summaryCsv,
} from "./csv";
import { startsCsv, startsTable } from "./starts";
import {
  COUNTS_LEFT_OUT,
  describePlies,
  describeSummary,
  formatError,
  REASON_NAMES,
  summaryData,
} from "./summary";

/** The ways to show a run: one for each of the study's tables and plots, and its starts side by side. */
export const SIMULATION_VIEWS = Object.freeze([
  "summary",
  "endings",
  "checkmates",
  "bias",
  "counts",
  "material",
  "notable",
  "starts",
] as const);

/** One of {@link SIMULATION_VIEWS}. */
export type SimulationView = (typeof SIMULATION_VIEWS)[number];

/** What to show of a run. */
export interface ViewOptions {
  /** By default the summary. */
  view?: SimulationView;
}

interface View {
  data(run: Simulation): unknown;
  text(run: Simulation): Text;
  csv(run: Simulation): Table;
}

/** The spreadsheet's table, for the reasons that occurred and the plies with something to show. */
function curvesTable(run: Simulation, curve: Curve): Table {
  const shown = ENDING_REASONS.filter((reason) =>
    curve(run, reason).some(({ value }) => value !== 0),
  );
  const isError = (column: number): boolean => column % 2 === 1;
  const format = (cell: Cell, column: number): Cell => {
    if (typeof cell !== "number") return "";
    if (isError(column)) return `±${cell.toExponential(1)}`;
    return cell === 0 ? 0 : cell.toExponential(3);
  };
  const rows = curvesCsv(run, curve, shown).rows.flatMap(([ply = null, ...cells]) =>
    cells.some((cell, column) => cell && !isError(column)) ? [[ply, ...cells.map(format)]] : [],
  );
  return { head: ["Ply", ...shown.flatMap((reason) => [REASON_NAMES[reason], ""])], rows };
}

function matesTable(run: Simulation): Table {
  const mates = matesByPly(run);
  const rows = COLORS.flatMap((color) => mates[color].map((point) => ({ color, ...point })))
    .filter(({ value }) => value > 0)
    .sort((a, b) => a.ply - b.ply)
    .map(({ ply, color, value, standardError }) => [
      ply,
      SIDE_NAMES[color],
      value.toExponential(3),
      `±${standardError.toExponential(1)}`,
    ]);
  return { head: ["Ply", "Who mates", "Chance", ""], rows };
}

function curvesView(curve: Curve, reasons: readonly EndingReason[], text: View["text"]): View {
  return {
    data: (run) => Object.fromEntries(reasons.map((reason) => [reason, curve(run, reason)])),
    text,
    csv: (run) => curvesCsv(run, curve, reasons),
  };
}

function countCells(count: CountEstimate | null): Cell[] {
  if (!count) return [null, null, null];
  const power = Math.floor(count.log10);
  // Rounding may carry the mantissa to 10.
  const [mantissa, carry] = (10 ** (count.log10 - power)).toExponential(3).split("e");
  return [
    `${mantissa}e${power + Number(carry)}`,
    `±${formatNumber(count.relativeError * 100, 2)}%`,
    Math.round(count.effectiveSamples),
  ];
}

function describeCounts(run: Simulation): Text {
  if (run.moveWeights || run.byStart)
    return "A run with weights, or with many starts, gives no counts.";
  const { kinds, counts } = carriedCounts(run);
  const head = kinds.flatMap((kind) => [capitalised(kind), "", "Effective samples"]);
  const rows = counts.map((row) => [row.ply, ...kinds.flatMap((kind) => countCells(row[kind]))]);
  return [rows.length > 0 && [{ head: ["Ply", ...head], rows }, ""], COUNTS_LEFT_OUT];
}

function materialTable(run: Simulation): Table {
  const rows = materialByPly(run).map(({ ply, games, value, standardError, smoothed }) => [
    ply,
    games,
    formatNumber(value, 4),
    formatError(standardError, 4),
    smoothed === null ? null : formatNumber(smoothed, 4),
  ]);
  return { head: ["Ply", "Games", "White's lead in pawns", "", "Smoothed"], rows };
}

/** A game for JSON, with its PGN. JSON has no big integers, so the product is decimal text. */
export function gameData(game: RandomGame): object {
  const pgn = formatRandomGame(game);
  const fanOutProduct = showOne(game, (each) => String(each.fanOutProduct));
  return { ...game, fanOutProduct, pgn };
}

const VIEWS: Record<SimulationView, View> = {
  summary: { data: summaryData, text: describeSummary, csv: summaryCsv },
  endings: curvesView(endingsByPly, ENDING_REASONS, (run) => [
    curvesTable(run, endingsByPly),
    "",
    describePlies(run),
  ]),
  checkmates: curvesView(endingsByPly, ["checkmate"], matesTable),
  bias: curvesView(biasByPly, ENDING_REASONS, (run) => [
    curvesTable(run, biasByPly),
    "",
    "Above 0 the lead is White's, and below 0 Black's.",
  ]),
  counts: { data: estimateCounts, text: describeCounts, csv: countsCsv },
  material: { data: materialByPly, text: materialTable, csv: materialCsv },
  notable: {
    data: (run) => notableGames(run).map(gameData),
    text: (run) => notableGames(run).map(formatRandomGame).join("").trimEnd().split("\n"),
    csv: notableCsv,
  },
  starts: { data: compareStarts, text: (run) => startsTable(run), csv: startsCsv },
};

function show<Form extends keyof View>(
  form: Form,
  run: Simulation,
  options: ViewOptions,
): ReturnType<View[Form]> {
  const { view = "summary" } = checkOptions(options, { view: oneOf(SIMULATION_VIEWS) });
  return showOne(run, VIEWS[view][form]) as ReturnType<View[Form]>;
}

/** A view's figures, for JSON. */
export function simulationData(run: Simulation, options: ViewOptions = {}): unknown {
  return show("data", run, options);
}

/** A view, for people. */
export function simulationText(run: Simulation, options: ViewOptions = {}): Text {
  return show("text", run, options);
}

/** A view with a row for each ending, ply, game or start. */
export function simulationTable(run: Simulation, options: ViewOptions = {}): Table {
  return show("csv", run, options);
}

// What `plywise simulate --show` can print: one view for each of the study's tables and plots.

import {
  biasByPly,
  type CountEstimate,
  ENDING_REASONS,
  type EndingReason,
  endingsByPly,
  estimateCounts,
  formatRandomGame,
  materialByPly,
  notableGames,
  type RandomGame,
  type Simulation,
} from "@plywise/random-sim";
import type { CsvTable } from "../../reports/csv";
import type { Cell, Table, Text } from "../../table";
import { formatNumber } from "../../wording";
import { COUNTS_CSV, type Curve, curvesCsv, MATERIAL_CSV, NOTABLE_CSV, SUMMARY_CSV } from "./csv";
import { describeSummary, REASON_NAMES, summaryData } from "./summary";

interface View {
  /** For `--json`. */
  data(run: Simulation): unknown;
  text(run: Simulation): Text;
  csv: CsvTable<Simulation>;
}

function scientific(value: number): string {
  return value === 0 ? "0" : value.toExponential(3);
}

/** A column for each of the reasons that occurred, and a row for each ply with something to show. */
function curvesTable(run: Simulation, curve: Curve, reasons: readonly EndingReason[]): Table {
  const shown = reasons
    .filter((reason) => run.endings[reason].total > 0)
    .map((reason) => ({
      reason,
      points: curve(run, reason).filter((point) => point.standardError || point.value),
    }))
    .filter(({ points }) => points.length > 0);
  const rows = new Map<number, Cell[]>();
  for (const [column, { points }] of shown.entries()) {
    for (const { ply, value, standardError } of points) {
      const row = rows.get(ply) ?? shown.flatMap(() => ["0", ""]);
      row.splice(2 * column, 2, scientific(value), `±${standardError.toExponential(1)}`);
      rows.set(ply, row);
    }
  }
  return {
    head: ["Ply", ...shown.flatMap(({ reason }) => [REASON_NAMES[reason], ""])],
    rows: [...rows].sort(([a], [b]) => a - b).map(([ply, row]) => [ply, ...row]),
  };
}

function curvesView(curve: Curve, reasons: readonly EndingReason[] = ENDING_REASONS): View {
  return {
    data: (run) => Object.fromEntries(reasons.map((reason) => [reason, curve(run, reason)])),
    text: (run) => curvesTable(run, curve, reasons),
    csv: curvesCsv(curve, reasons),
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
  const head = ["Games", "Checkmates", "Stalemates"].flatMap((name) => [name, "", "Samples"]);
  const rows = estimateCounts(run).map(({ ply, games, checkmates, stalemates }) => [
    ply,
    ...[games, checkmates, stalemates].flatMap(countCells),
  ]);
  const note =
    "Samples are effective ones. With fewer than some tens, an estimate is usually too low, " +
    "by more than its error says.";
  return [{ head: ["Ply", ...head], rows }, "", note];
}

function materialTable(run: Simulation): Table {
  const rows = materialByPly(run).map(({ ply, games, value, standardError, smoothed }) => [
    ply,
    games,
    formatNumber(value, 4),
    `±${formatNumber(standardError, 4)}`,
    smoothed === null ? null : formatNumber(smoothed, 4),
  ]);
  return { head: ["Ply", "Games", "White's lead in pawns", "", "Smoothed"], rows };
}

/** JSON has no big integers, so the product is decimal text. Positions become FENs. */
export function gameData(game: RandomGame): object {
  return { ...game, fanOutProduct: String(game.fanOutProduct), pgn: formatRandomGame(game) };
}

export const VIEWS = {
  summary: { data: summaryData, text: describeSummary, csv: SUMMARY_CSV },
  endings: curvesView(endingsByPly),
  checkmates: curvesView(endingsByPly, ["checkmate"]),
  bias: curvesView(biasByPly),
  counts: { data: estimateCounts, text: describeCounts, csv: COUNTS_CSV },
  material: { data: materialByPly, text: materialTable, csv: MATERIAL_CSV },
  notable: {
    data: (run: Simulation): object[] => notableGames(run).map(gameData),
    text: (run: Simulation): Text =>
      notableGames(run).map(formatRandomGame).join("").trimEnd().split("\n"),
    csv: NOTABLE_CSV,
  },
} satisfies Record<string, View>;

export type ViewName = keyof typeof VIEWS;

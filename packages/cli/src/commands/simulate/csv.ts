// The table that `plywise simulate --csv` writes for each view.
import {
  type EndingReason,
  endingShares,
  estimateCounts,
  materialByPly,
  notableGames,
  type PlyEstimate,
  type Simulation,
} from "@plywise/random-sim";
import { type CsvTable, csvTable } from "../../reports/csv";

export type Curve = (run: Simulation, reason: EndingReason) => PlyEstimate[];

export const SUMMARY_CSV: CsvTable<Simulation> = csvTable(
  [
    "reason",
    "total",
    "white",
    "black",
    "share",
    "standardError",
    "publishedShare",
    "whiteLead",
    "whiteLeadSigmas",
  ],
  (run: Simulation) =>
    endingShares(run).map(({ reason, total, lead, published }) => ({
      reason,
      ...run.endings[reason],
      share: total.value,
      standardError: total.standardError,
      publishedShare: published?.value,
      whiteLead: lead?.value,
      whiteLeadSigmas: lead?.sigmas,
    })),
);

/** A row for each ply and two columns for each reason, which is how a spreadsheet plots them. */
export function curvesCsv(curve: Curve, reasons: readonly EndingReason[]): CsvTable<Simulation> {
  return {
    columns: ["ply", ...reasons.flatMap((reason) => [reason, `${reason}Error`])],
    rows(run) {
      const curves = reasons.map(
        (reason) => new Map(curve(run, reason).map((point) => [point.ply, point])),
      );
      const plies = [...new Set(curves.flatMap((points) => [...points.keys()]))].sort(
        (a, b) => a - b,
      );
      return plies.map((ply) => [
        ply,
        ...curves.flatMap((points) => [
          points.get(ply)?.value ?? 0,
          points.get(ply)?.standardError ?? 0,
        ]),
      ]);
    },
  };
}

const COUNTED = ["games", "checkmates", "stalemates"] as const;

export const COUNTS_CSV: CsvTable<Simulation> = {
  columns: [
    "ply",
    ...COUNTED.flatMap((kind) => [
      `${kind}Log10`,
      `${kind}RelativeError`,
      `${kind}EffectiveSamples`,
    ]),
  ],
  rows: (run) =>
    estimateCounts(run).map((row) => [
      row.ply,
      ...COUNTED.flatMap((kind) => [
        row[kind]?.log10,
        row[kind]?.relativeError,
        row[kind]?.effectiveSamples,
      ]),
    ]),
};

export const MATERIAL_CSV: CsvTable<Simulation> = csvTable(
  ["ply", "games", "value", "standardError", "smoothed"],
  materialByPly,
);

export const NOTABLE_CSV: CsvTable<Simulation> = csvTable(
  ["distinction", "seed", "game", "plies", "reason", "finalFen"],
  (run: Simulation) => notableGames(run).map((game) => ({ ...game, finalFen: game.end.toFen() })),
);

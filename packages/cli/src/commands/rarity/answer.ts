// What `plywise rarity` has found, and its table for spreadsheets.
import {
  classify,
  type NotationQuery,
  type RarityCounts,
  type RarityReport,
  rarityReport,
} from "@plywise/san-rarity";
import { type CsvTable, csvTable } from "../../reports/csv";

export interface RarityAnswer {
  counts: RarityCounts;
  baseline: RarityCounts;
  baselineName: string;
  report: RarityReport;
  query: NotationQuery | undefined;
  /** The number of moves that the query found. */
  matching: number | undefined;
}

/** Every notation that was played, the rarest first, with the first game that has it. */
export const NOTATIONS_CSV: CsvTable<RarityAnswer> = csvTable(
  [
    "san",
    "count",
    "baselineCount",
    "role",
    "to",
    "disambiguation",
    "capture",
    "check",
    "mate",
    "promotion",
    "white",
    "black",
    "date",
    "link",
    "file",
    "game",
    "moveNumber",
    "color",
    "fen",
  ],
  ({ counts, baseline, query }: RarityAnswer) =>
    rarityReport(counts, { baseline, query, top: Object.keys(counts.counts).length }).rarest.map(
      (row) => ({ ...row.examples[0], ...classify(row.san), ...row }),
    ),
);

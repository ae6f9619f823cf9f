// What `plywise champions` has found, and its table for spreadsheets.
import type {
  Analysis,
  Blunder,
  Career,
  CareerOptions,
  Ranking,
  RankSummary,
} from "@plywise/champion-metrics";
import type { CsvTable } from "../../reports/csv";

export interface ChampionsAnswer {
  analysis: Analysis;
  options: CareerOptions;
  /** How many players to show. */
  top: number;
  ranking: Ranking;
  /** These three are there when a flag asked for them. */
  careers: Career[] | undefined;
  summary: RankSummary | undefined;
  blunders: Blunder[] | undefined;
}

const PLAIN_COLUMNS = [
  "name",
  "rank",
  "games",
  "moves",
  "blunders",
  "mistakes",
  "inaccuracies",
] as const;
const FIGURES = [
  "blundersPer1000",
  "averageError",
  "complexity",
  "percentBetter",
  "accuracy",
  "pointsPercent",
] as const;

/** Every player, whatever `--top` says. */
export const PLAYERS_CSV: CsvTable<ChampionsAnswer> = {
  columns: [...PLAIN_COLUMNS, ...FIGURES.flatMap((name) => [name, `${name}Low`, `${name}High`])],
  rows: ({ ranking }) =>
    ranking.players.map((player) => [
      ...PLAIN_COLUMNS.map((name) => player[name]),
      ...FIGURES.flatMap((name) => [player[name], ...(player.intervals[name] ?? [null, null])]),
    ]),
};

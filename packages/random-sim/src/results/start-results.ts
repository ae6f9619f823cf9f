import type { ByReason, EndingCounts, Simulation } from "../play/simulation";
import { parseSimulation } from "../play/stored-simulation";
import { byReason, endingCounts } from "../play/totals";
import { chess960Fens } from "../start";
import { sum } from "../statistics";
import { leadOf, SIGNIFICANT_SIGMAS, type WhiteLead } from "./ending-shares";

/** How the games from one start ended. */
export interface StartResult {
  readonly fen: string;
  /** Its number, if it is a start of Chess960. */
  readonly chess960: number | null;
  readonly games: number;
  /** Of all its games together. */
  readonly plies: number;
  readonly endings: ByReason<EndingCounts>;
  /** White's share of wins less Black's, with a `leader` from `sigmasNeeded` on. `null` with no games. */
  readonly lead: Omit<WhiteLead, "needed"> | null;
}

/** The starts of a run, side by side. Their total is the run's own `endings`. */
export interface StartComparison {
  /** In the run's order. */
  readonly starts: readonly StartResult[];
  /**
   * The best of many figures is large by chance alone, so the bar rises with their number: from 4
   * for one start to 5.5 for 960. Chance passes it at any start in fewer than one run of 16,000.
   */
  readonly sigmasNeeded: number;
}

type StartCounts = Pick<StartResult, "fen" | "games" | "plies" | "endings">;

function countsByStart(run: Simulation): StartCounts[] {
  const { byStart } = run;
  if (!byStart)
    return [{ fen: run.start, games: run.games, plies: run.plies, endings: run.endings }];
  const { fens, plies, endings, whiteEndings } = byStart;
  return fens.map((fen, index) => ({
    fen,
    games: sum(Object.values(endings).map((games) => games[index] ?? 0)),
    plies: plies[index] ?? 0,
    endings: byReason((reason) =>
      endingCounts(reason, whiteEndings[reason][index] ?? 0, endings[reason][index] ?? 0),
    ),
  }));
}

/**
 * A row for each start of a run, with White's lead in wins.
 *
 * @example
 * ```ts
 * const { starts } = compareStarts(await simulate({ games: 9600, starts: "chess960" }));
 * starts[518]?.games; // 10
 * ```
 */
export function compareStarts(simulation: Simulation): StartComparison {
  const counts = countsByStart(parseSimulation(simulation));
  // A normal tail falls faster than exp(-x² / 2), so this divides it by the number of starts at least.
  const sigmasNeeded = Math.sqrt(SIGNIFICANT_SIGMAS ** 2 + 2 * Math.log(counts.length));
  const numbers = new Map(chess960Fens().map((fen, number) => [fen, number]));
  const starts = counts.map(({ fen, ...row }) => ({
    fen,
    chess960: numbers.get(fen) ?? null,
    ...row,
    lead: row.games > 0 ? leadOf(row.endings.checkmate, row.games, sigmasNeeded) : null,
  }));
  return { starts, sigmasNeeded };
}

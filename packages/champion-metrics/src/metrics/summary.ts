import { checkObject } from "@plywise/core/internal";
import type { Analysis } from "../analysis/analysis";
import { bestSpanOf, SPAN_YEARS } from "./careers";
import { type MetricOptions, prepareStudy } from "./study";
import { talliesByPlayer } from "./tally";

/** One player's line in a summary. */
export interface SummaryPlayer {
  readonly name: string;
  /** The mean of `spanRanks`. */
  readonly meanRank: number;
  /** By the span's length in years: the rank of the player's best span among the others' best. */
  readonly spanRanks: Readonly<Record<number, number>>;
}

/** The players in order of their mean rank, with draws and without. */
export interface Summary {
  readonly withDraws: readonly SummaryPlayer[];
  readonly withoutDraws: readonly SummaryPlayer[];
}

/** Equal values share the mean of their places. */
function rankAmong(value: number, sorted: number[]): number {
  return (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 + 1;
}

function orderByMeanRank(analysis: Analysis, options: MetricOptions): SummaryPlayer[] {
  const study = prepareStudy(analysis, options);
  const players = [...talliesByPlayer(study)].flatMap(([name, tallies]) => {
    const bests = SPAN_YEARS.flatMap((years) => bestSpanOf(tallies, years, study)?.badness ?? []);
    return bests.length === SPAN_YEARS.length ? [{ name, bests }] : [];
  });
  const fields = SPAN_YEARS.map((_, span) =>
    players.map(({ bests }) => bests[span] as number).sort((a, b) => a - b),
  );
  return players
    .map(({ name, bests }) => {
      const ranks = bests.map((best, span) => rankAmong(best, fields[span] as number[]));
      const spanRanks = Object.fromEntries(
        SPAN_YEARS.map((years, span) => [years, ranks[span] as number]),
      );
      return { name, meanRank: ranks.reduce((sum, rank) => sum + rank) / ranks.length, spanRanks };
    })
    .sort((a, b) => a.meanRank - b.meanRank || (a.name < b.name ? -1 : 1));
}

/**
 * Ranks the players by their best span of each length, and orders them by their mean rank. A player
 * needs `minMoves` in at least one year. It never searches.
 */
export function summariseRanks(analysis: Analysis, options: MetricOptions = {}): Summary {
  checkObject("options", options);
  return {
    withDraws: orderByMeanRank(analysis, { ...options, draws: "include" }),
    withoutDraws: orderByMeanRank(analysis, { ...options, draws: "exclude" }),
  };
}

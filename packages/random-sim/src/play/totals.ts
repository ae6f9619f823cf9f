import { checkChoice } from "@plywise/core/internal/checks";
import { moverAt, storedTurn } from "../start";
import { sum } from "../statistics";
import {
  ENDING_REASONS,
  type EndingCounts,
  type EndingReason,
  type Simulation,
} from "./simulation";

/** A simulation without what follows from the rest. */
export type Tally = Omit<Simulation, "kind" | "format" | "games" | "plies" | "endings">;

export const KIND = "plywise-simulation";
export const LATEST_FORMAT = 2;

export function byReason<T>(value: (reason: EndingReason) => T): Record<EndingReason, T> {
  const entries = ENDING_REASONS.map((reason) => [reason, value(reason)]);
  return Object.fromEntries(entries);
}

/** The games that White ended at each ply. None was blocked, since such a game has no colour. */
export function whiteEndedByPly({ start, byPly }: Tally, reason: EndingReason): readonly number[] {
  if (byPly.whiteEndings) return byPly.whiteEndings[reason];
  const turn = storedTurn(start);
  return byPly.endings[reason].map((games, ply) =>
    reason !== "blocked" && moverAt(turn, ply) === "white" ? games : 0,
  );
}

export function startsOf({ start, byStart }: Tally): readonly string[] {
  return byStart?.fens ?? [start];
}

export function endingCounts(reason: EndingReason, white: number, total: number): EndingCounts {
  return { white, black: reason === "blocked" ? 0 : total - white, total };
}

export function withTotals(tally: Tally): Simulation {
  const { rules, moveWeights, start, ranges, notable, blockedByPieces, byPly, byStart } = tally;
  const endings = byReason((reason) =>
    endingCounts(reason, sum(whiteEndedByPly(tally, reason)), sum(byPly.endings[reason])),
  );
  const pliesByReason = ENDING_REASONS.map((reason) =>
    sum(byPly.endings[reason].map((games, ply) => games * ply)),
  );
  return {
    kind: KIND,
    format: moveWeights || byStart ? 2 : 1,
    games: sum(Object.values(endings).map(({ total }) => total)),
    plies: sum(pliesByReason),
    endings,
    rules,
    ...(moveWeights && { moveWeights }),
    start,
    ranges,
    notable,
    blockedByPieces,
    byPly,
    ...(byStart && { byStart }),
  };
}

/** The games that ended at each ply, for one reason or for any. */
export function endedByPly({ byPly }: Simulation, reason?: EndingReason): readonly number[] {
  if (reason !== undefined) return byPly.endings[checkChoice("reason", reason, ENDING_REASONS)];
  const columns = Object.values(byPly.endings);
  return byPly.endings.checkmate.map((_, ply) => sum(columns.map((games) => games[ply] ?? 0)));
}

/** The games that reached each ply, those that ended there included. */
export function reachedByPly(run: Simulation): number[] {
  let left = run.games;
  return endedByPly(run).map((ended) => {
    left -= ended;
    return left + ended;
  });
}

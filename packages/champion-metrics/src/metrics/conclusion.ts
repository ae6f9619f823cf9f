// A ranking in one sentence: who played best, and how sure that is.
import { counted } from "@plywise/core/internal/text";
import type { Figures } from "./figures";
import type { Method } from "./method";

interface Contender extends Figures {
  readonly name: string;
  readonly shareFirst: number | null;
}

const SURE = 0.95;
const LIKELY = 0.5;

const WORDS: Record<Method["rankBy"], (value: string) => string> = {
  blundersPer1000: (value) => `${value} blunders in 1,000 moves`,
  averageError: (value) => `an average error of ${value} centipawns`,
  accuracy: (value) => `an accuracy of ${value}%`,
};

function percentFirst({ shareFirst }: Contender): string {
  // Rounded down, so that what falls short of sure never reads 95%.
  return `${Math.floor(100 * (shareFirst ?? 0) + 1e-9)}%`;
}

/** `ranked` has the best first. */
export function conclusionOf(
  ranked: readonly Contender[],
  { rankBy }: Method,
  minMoves: number,
): string {
  const [best, ...others] = ranked;
  const needed = `the ${counted(minMoves, "counted move")} that a rank needs`;
  if (!best) return `These games cannot say who played best: no player has ${needed}.`;
  const figure = WORDS[rankBy](best[rankBy]?.toFixed(1) ?? "unknown");
  if (others.length === 0) return `Only ${best.name} has ${needed}, with ${figure}.`;
  const claim = `${best.name} played best, with ${figure}`;
  if (best.intervals[rankBy] === null) return `${claim}, but one game cannot say how sure that is.`;
  const share = best.shareFirst ?? 0;
  const evidence = `when the games are sampled again at random, that player comes first ${percentFirst(best)} of the time`;
  if (share >= SURE) return `${claim}, and that is sure: ${evidence}.`;
  const rival = others.reduce((a, b) => ((b.shareFirst ?? 0) > (a.shareFirst ?? 0) ? b : a));
  const doubt = share >= LIKELY ? "that is not sure" : "that may well be chance";
  return `${claim}, but ${doubt}: ${evidence}, and ${rival.name} ${percentFirst(rival)}.`;
}

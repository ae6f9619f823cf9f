// How long a run should take, from the pace of two engines on one core of an AMD EPYC.
import { counted } from "@plywise/core/internal/text";
import { BUILT_IN } from "../engines/built-in-engine";
import type { AnalysedGame } from "./analysis";
import type { Coverage, Lack } from "./coverage";
import type { EngineSettings, Engines } from "./settings";

interface Pace {
  /** Of the search for the best move. */
  readonly millisecondsAtDepth10: number;
  /** What a ply more multiplies that by. */
  readonly growth: number;
  readonly nodesPerMillisecond: number;
}

const STOCKFISH: Pace = { millisecondsAtDepth10: 17, growth: 1.65, nodesPerMillisecond: 700 };
const OURS: Pace = { millisecondsAtDepth10: 16, growth: 1.6, nodesPerMillisecond: 1250 };

/** Over the search for the best move: a new position's searches, the one with two lines, and the verifier's. */
const COSTS = { unsearched: 1.75, withoutSecondLines: 2, unverified: 2.5 };
/** To ask, and to clear the engine, whatever the limit. */
const FIXED_MILLISECONDS = 1.5;

/** Of a club player's moves, roughly so many look bad to a review's first search. */
const SUSPECTED_SHARE = 0.25;

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** What a run has to search. */
interface Size {
  readonly positions: number;
  readonly games: number;
  readonly lack: Lack;
  /** From {@link expectedChecks}. */
  readonly checks: number;
  /** Whether a new position gets the search with two lines too. */
  readonly secondLines: boolean;
}

/** How many of the moves that a review has yet to search will go on to the verifier. */
export function expectedChecks({ moves }: AnalysedGame, { asked = [] }: Coverage): number {
  const unsearched = asked.filter(({ ply }) => !moves.some((move) => move.ply === ply));
  return unsearched.reduce((sum, { isBlamed }) => sum + (isBlamed ? 1 : SUSPECTED_SHARE), 0);
}

function secondsPerSearch(engine: EngineSettings): number {
  const { name, depth = Infinity, nodes = Infinity, milliseconds = Infinity } = engine;
  const pace = name === BUILT_IN.name ? OURS : STOCKFISH;
  const toDepth = pace.millisecondsAtDepth10 * pace.growth ** (depth - 10);
  return (
    (FIXED_MILLISECONDS + Math.min(toDepth, nodes / pace.nodesPerMillisecond, milliseconds)) / 1000
  );
}

function secondsFor({ lack, checks, secondLines }: Size, { engine, verifier }: Engines): number {
  const withTwoLines = lack.withoutSecondLines + (secondLines ? lack.unsearched : 0);
  const searches = lack.unsearched * COSTS.unsearched + withTwoLines * COSTS.withoutSecondLines;
  return (
    searches * secondsPerSearch(engine) +
    (lack.unverified + checks) * COSTS.unverified * secondsPerSearch(verifier)
  );
}

/** Two digits at most, such as `25 minutes` or `3.5 hours`. */
function roughTime(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds >= 2 * size) ?? [
    "second",
    1,
  ];
  const style = { style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 } as const;
  return Math.max(1, unit === "second" ? Math.round(seconds) : seconds / size).toLocaleString(
    "en-US",
    style,
  );
}

export function describeWork(work: Size, engines: Engines, cores: number = 1): string {
  const { engine } = engines;
  const used = Math.min(cores, work.games);
  const isKnown = engine.name === BUILT_IN.name || engine.name.startsWith("Stockfish");
  const time = `about ${roughTime(secondsFor(work, engines) / used)} on ${counted(used, "core")}`;
  return `${counted(work.positions, "position")} to search in ${counted(work.games, "game")}: ${time}${isKnown ? "" : ", if the engine is as fast as Stockfish"}`;
}

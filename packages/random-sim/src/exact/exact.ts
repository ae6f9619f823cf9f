import { type RunOptions, runJob } from "@plywise/batch";
import { RUN_OPTIONS } from "@plywise/batch/internal/options";
import type { Color } from "@plywise/core";
import {
  checkedOnUse,
  checkInteger,
  checkOptions,
  pickOptions,
} from "@plywise/core/internal/checks";
import { INITIAL_FEN, type PositionInput } from "@plywise/movegen";
import { MAX_EXACT_PLY } from "../../assembly/layout";
import { moverAt, startFen, storedTurn } from "../start";
import { exactJob, matesOf } from "./exact-job";
import type { Mates } from "./exact-task";
import { factorize, formatDecimal, type PrimePower, reduce } from "./fraction";

/** Which probabilities to compute. */
export interface ExactOptions {
  /** The last ply, from 1 to 11. Each costs about fifteen times the one before. */
  readonly ply: number;
  /** By default the start of the standard game. */
  readonly start?: PositionInput | undefined;
}

/** The probability that a random game ends in mate at one ply. Large integers are decimal text. */
export interface ExactPly {
  readonly ply: number;
  /** Who plays this ply, and so gives its mates. */
  readonly winner: Color;
  /** Of the reduced fraction. */
  readonly numerator: string;
  readonly denominator: string;
  /** Rounded to 20 places. */
  readonly decimal: string;
  /** Of the denominator. */
  readonly factors: readonly PrimePower[];
  /** How many different games end so. */
  readonly games: string;
}

/** The result of {@link exactProbabilities}. */
export interface ExactProbabilities {
  readonly kind: "plywise-exact-probabilities";
  readonly format: 1;
  /** The FEN of the start position. */
  readonly start: string;
  /** Reduced fractions by ply, such as `{ "4": "32183/989520000" }`. */
  readonly checkmate: Readonly<Record<string, string>>;
  /** From ply 1; in the standard game without the plies before 4, at which no mate exists. */
  readonly byPly: readonly ExactPly[];
}

const OPTIONS = { ply: checkedOnUse, start: checkedOnUse, ...RUN_OPTIONS };
const DECIMAL_PLACES = 20;
const FOOLS_MATE_PLY = 4;

function describePly(ply: number, winner: Color, { games, probability }: Mates): ExactPly {
  const { numerator, denominator } = reduce(probability);
  return {
    ply,
    winner,
    numerator: String(numerator),
    denominator: String(denominator),
    decimal: formatDecimal(probability, DECIMAL_PLACES),
    factors: factorize(denominator),
    games: String(games),
  };
}

/**
 * The exact probability that a random game ends in mate at each ply. No move rule and no rule of
 * repetition applies. Its tables take 130 MB a thread at most, whatever the ply.
 *
 * @throws `invalid-argument`, the errors of a bad FEN, and those of a run, such as `aborted`.
 * @example
 * ```ts
 * const { checkmate } = await exactProbabilities({ ply: 4 });
 * checkmate; // { "4": "32183/989520000" }
 * ```
 */
export async function exactProbabilities(
  options: ExactOptions & RunOptions,
): Promise<ExactProbabilities> {
  const lastPly = checkInteger("ply", checkOptions(options, OPTIONS).ply, 1, MAX_EXACT_PLY);
  const start = startFen(options.start);
  const job = exactJob(start, lastPly);
  const mates = matesOf(await runJob(job, pickOptions(options, RUN_OPTIONS)));
  const firstPly = start === INITIAL_FEN ? Math.min(FOOLS_MATE_PLY, lastPly) : 1;
  const turn = storedTurn(start);
  const byPly = mates
    .map((atPly, index) => describePly(index + 1, moverAt(turn, index + 1), atPly))
    .slice(firstPly - 1);
  const checkmate: Record<string, string> = {};
  for (const { ply, numerator, denominator } of byPly)
    checkmate[ply] = `${numerator}/${denominator}`;
  return { kind: "plywise-exact-probabilities", format: 1, start, checkmate, byPly };
}

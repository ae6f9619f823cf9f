import { type Color, opposite } from "@plywise/core";
import { checkedOnUse, checkInteger, checkOptions } from "@plywise/core/internal/checks";
import type { GameRecord, Position } from "@plywise/movegen";
import { moveIn } from "@plywise/movegen/internal/kernel";
import { formatGame, type GameResult } from "@plywise/pgn";
import { startOfGame, storedStart } from "../start";
import { DEFAULT_SEED, GAME_OPTIONS, type GameOptions, resolveGameOptions } from "./game-options";
import { formatMoveWeights, type MoveWeights } from "./move-weights";
import { sharedPlayer } from "./player";
import { formatRules, type Rules } from "./rules";
import {
  ENDING_REASONS,
  type EndingReason,
  type NumberedGame,
  type Simulation,
} from "./simulation";
import { parseSimulation } from "./stored-simulation";
import { startsOf } from "./totals";

/** Which game to replay. */
export interface ReplayOptions extends GameOptions {
  /** Its number among the games of the seed, from 0. */
  readonly game: number;
}

/** One random game, move by move. Whatever takes a game takes it. */
export interface RandomGame extends NumberedGame, GameRecord {
  /** They say how to replay it, and how it ended. */
  readonly tags: Readonly<Record<string, string>>;
  readonly rules: Rules;
  /** Only if some weight is not the default. */
  readonly moveWeights?: MoveWeights;
  readonly start: Position;
  /** In SAN. */
  readonly moves: readonly string[];
  /** The same as `moves`. */
  readonly sans: readonly string[];
  /** `*` in a blocked game: that no mate is possible any more is likely, but was not shown. */
  readonly result: GameResult;
  /** The position after the last move. */
  readonly end: Position;
  readonly reason: EndingReason;
  /** `null` in a blocked game. */
  readonly lastMover: Color | null;
  /** Without weights, just this game is played with a probability of one in this product. */
  readonly fanOutProduct: bigint;
}

/** Why a game stands out. */
export type Distinction = "shortestCheckmate" | "shortestStalemate" | "longest" | "blocked";

/** A game that stands out in its run. */
export interface NotableGame extends RandomGame {
  readonly distinction: Distinction;
}

const EVENTS: Record<Distinction, string> = {
  shortestCheckmate: "Shortest random checkmate",
  shortestStalemate: "Shortest random stalemate",
  longest: "Longest random game",
  blocked: "Blocked random game",
};

const OPTIONS = { game: checkedOnUse, ...GAME_OPTIONS };

function resultOf(reason: EndingReason, lastMover: Color | null): GameResult {
  if (reason === "checkmate") return lastMover === "white" ? "1-0" : "0-1";
  return reason === "blocked" ? "*" : "1/2-1/2";
}

/**
 * Plays one game of a run again, without those before it.
 *
 * @example
 * ```ts
 * replayGame({ seed: 1, game: 6226 }).sans; // ["g4", "e6", "f4", "Qh4#"]
 * ```
 */
export function replayGame(options: ReplayOptions): RandomGame {
  const { game, seed = DEFAULT_SEED } = checkOptions(options, OPTIONS);
  checkInteger("game", game, 0);
  const { rules, starts, moveWeights } = resolveGameOptions(options);
  const start = storedStart(startOfGame(starts, game));
  const player = sharedPlayer();
  player.setUp(rules, moveWeights);
  const { reasonCode, plies } = player.play(seed, game, start);
  const reason = ENDING_REASONS[reasonCode] as EndingReason;

  const sans: string[] = [];
  let end = start;
  let fanOutProduct = 1n;
  for (const code of player.moves(plies)) {
    const move = moveIn(end, code);
    sans.push(end.formatSan(move));
    fanOutProduct *= BigInt(end.countLegalMoves());
    end = end.play(move);
  }
  const lastMover = reason === "blocked" ? null : opposite(end.turn);
  const tags = {
    Event: "Random game",
    White: "Random",
    Black: "Random",
    Seed: String(seed),
    GameNumber: String(game),
    Rules: formatRules(rules),
    ...(moveWeights && { MoveWeights: formatMoveWeights(moveWeights) }),
    Ending: reason,
    PlyCount: String(plies),
    FinalFEN: end.toFen(),
  };
  const record = { tags, start, moves: sans, sans, result: resultOf(reason, lastMover) };
  const how = { rules, ...(moveWeights && { moveWeights }) };
  return { seed, game, plies, ...how, ...record, end, reason, lastMover, fanOutProduct };
}

/** Replays the shortest mate and stalemate, the longest game and the first hundred blocked ones. */
export function notableGames(simulation: Simulation): NotableGame[] {
  const run = parseSimulation(simulation);
  const { notable, rules, moveWeights } = run;
  return (Object.keys(EVENTS) as Distinction[]).flatMap((distinction) =>
    [notable[distinction] ?? []].flat().map(({ seed, game }) => {
      const start = storedStart(startOfGame(startsOf(run), game));
      const played = replayGame({ seed, game, rules, start, moveWeights });
      return { distinction, ...played, tags: { ...played.tags, Event: EVENTS[distinction] } };
    }),
  );
}

/** A random game as PGN. Games can be joined. */
export function formatRandomGame(game: RandomGame): string {
  return formatGame(game);
}

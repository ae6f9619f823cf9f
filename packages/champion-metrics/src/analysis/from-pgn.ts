// From games as `pgn` reads them to an analysis's records, with the scores of their comments.
import { PlywiseError } from "@plywise/core";
import { invalidArgument } from "@plywise/core/internal";
import { Position } from "@plywise/movegen";
import type { PgnEvaluation, PgnGame } from "@plywise/pgn";
import { mateScore, scoreOf } from "../score";
import type { AnalysedGame, MoveAnalysis } from "./analysis";
import { NULL_MOVE } from "./game-facts";

/** Games, as `readGames` or `parseGames` of `@plywise/pgn` give them. */
export type Games = Iterable<PgnGame> | AsyncIterable<PgnGame>;

/** What Lichess takes the standard start to be worth, since no comment comes before the first move. */
const START: PgnEvaluation = { centipawns: 15 };

/** A comment's score for the side to move after it, where `sign` is 1 for White and -1 for Black. */
function scoreToMove({ centipawns = 0, mate }: PgnEvaluation, sign: number): number {
  // Adding 0 turns -0, which JSON does not keep, into 0.
  return scoreOf({ score: sign * centipawns + 0, mate: mate === undefined ? null : sign * mate });
}

/** A comment's score for the side that has just moved, to which a mate is one move further away. */
function scoreOfMover(evaluation: PgnEvaluation, sign: number): number {
  const mate = sign * (evaluation.mate ?? Number.NaN);
  return mate >= 0 ? mateScore(mate + 1) : scoreToMove(evaluation, sign);
}

/** A move's error is the fall from the comment before it to its own, so it needs both. */
function movesFromComments({ start, moves }: PgnGame): MoveAnalysis[] {
  const scored: MoveAnalysis[] = [];
  let before = start.repeats(Position.initial()) ? START : undefined;
  let sign = start.turn === "white" ? 1 : -1;
  for (const [ply, { san, evaluation }] of moves.entries()) {
    const after = san.endsWith("#") ? { mate: 0 } : evaluation;
    if (before && after && san !== NULL_MOVE) {
      scored.push({
        ply,
        bestScore: scoreToMove(before, sign),
        playedScore: scoreOfMover(after, sign),
      });
    }
    [before, sign] = [after, -sign];
  }
  return scored;
}

function recordOf(game: PgnGame, readsComments: boolean): AnalysedGame {
  if (!Array.isArray(game?.moves) || typeof game.start?.equals !== "function") {
    throw invalidArgument("each game", "a game from readGames or parseGames", game);
  }
  const { tags, result, start, moves } = game;
  return {
    tags: { ...tags, Result: result },
    ...(start.equals(Position.initial()) ? {} : { fen: start.toFen() }),
    sans: moves.map(({ san }) => san),
    moves: readsComments ? movesFromComments(game) : [],
  };
}

export async function* recordsOf(
  games: Games,
  readsComments: boolean,
  signal: AbortSignal | undefined,
): AsyncGenerator<AnalysedGame> {
  if (
    typeof games !== "object" ||
    games === null ||
    !(Symbol.iterator in games || Symbol.asyncIterator in games)
  ) {
    throw invalidArgument("games", "games from readGames or parseGames", games);
  }
  for await (const game of games) {
    if (signal?.aborted)
      throw new PlywiseError("aborted", "the run was stopped", { cause: signal.reason });
    yield recordOf(game, readsComments);
  }
}

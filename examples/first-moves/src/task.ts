import { defineGameTask, type GameTask, type MappedGame } from "@plywise/pgn/node";

export interface Score {
  /** The lowest rating of the band, or 0 for games that lack a rating. */
  rating: number;
  move: string;
  games: number;
  whitePoints: number;
}

type Scores = Map<string, Score>;

const BAND_WIDTH = 400;
const WHITE_POINTS = { "1-0": 1, "1/2-1/2": 0.5, "0-1": 0 };

function bandOf({ tags }: MappedGame): number {
  const [white, black] = [Number(tags.WhiteElo), Number(tags.BlackElo)];
  return white > 0 && black > 0 ? Math.floor((white + black) / 2 / BAND_WIDTH) * BAND_WIDTH : 0;
}

function addScore(scores: Scores, score: Score): Scores {
  const key = `${score.rating} ${score.move}`;
  const { games = 0, whitePoints = 0 } = scores.get(key) ?? {};
  return scores.set(key, {
    ...score,
    games: games + score.games,
    whitePoints: whitePoints + score.whitePoints,
  });
}

export const firstMoves: GameTask<Scores> = defineGameTask<Scores>({
  name: "first-moves",
  module: import.meta.url,
  comments: false,
  variations: false,
  initial: () => new Map(),
  add(scores: Scores, game: MappedGame): Scores {
    const move = game.moves[0]?.san;
    if (move === undefined || game.result === "*" || game.tags.FEN !== undefined) return scores;
    const whitePoints = WHITE_POINTS[game.result];
    return addScore(scores, { rating: bandOf(game), move, games: 1, whitePoints });
  },
  merge: (earlier, later) => [...later.values()].reduce(addScore, earlier),
});

// Where a run keeps its games.
import type { AnalysedGame, GameList } from "./analysis";

export interface GameStore extends GameList {
  at(index: number): AnalysedGame;
  /** At the index `length`, it adds a game. */
  put(index: number, game: AnalysedGame): void;
}

class GamesInMemory extends Array<AnalysedGame> implements GameStore {
  override at(index: number): AnalysedGame {
    return super.at(index) as AnalysedGame;
  }

  put(index: number, game: AnalysedGame): void {
    this[index] = game;
  }
}

export function inMemory(): GameStore {
  return new GamesInMemory();
}

export function* entriesOf(games: GameList): Generator<[index: number, game: AnalysedGame]> {
  for (let index = 0; index < games.length; index++) yield [index, games.at(index) as AnalysedGame];
}

// Games without duplicates. One game often stands in several files, under tags that differ.
import { COLORS } from "@plywise/core";
import { parseName } from "../players/name";
import type { AnalysedGame, MoveAnalysis } from "./analysis";
import { writtenName, yearOf } from "./game-facts";

/** Two players may well repeat a shorter game, as agreed draws show. */
const UNREPEATABLE_PLIES = 60;

/** A game is compared with this many others of the same moves and names. Beyond them its tags must agree in full. */
const MOST_COMPARED = 20;

/** The year, day, round, time and link of a game, where its tags give them. */
type Occasion = readonly (string | number | undefined)[];

function occasionOf(game: AnalysedGame): Occasion {
  // A long game is not played twice in a year, whatever its other tags say.
  if (game.sans.length >= UNREPEATABLE_PLIES) return [yearOf(game)];
  const { tags } = game;
  const day = tags.Date?.match(/\d+/g);
  const link = /^https?:\/\/[^/]+\/./.test(tags.Site ?? "") ? tags.Site : tags.Link;
  const round = /^0*(\d+)/.exec(tags.Round ?? "")?.[1];
  return [
    yearOf(game),
    day?.length === 3 ? day.map(Number).join() : undefined,
    round,
    tags.UTCTime,
    link,
  ];
}

function mayBeOne(ours: Occasion, theirs: Occasion): boolean {
  return ours.every((fact, index) => fact === undefined || fact === (theirs[index] ?? fact));
}

/** The keys under which a game's copies are found: its moves, with both surnames or for a long one with either. */
function keysOf(game: AnalysedGame): string[] {
  const [white, black] = COLORS.map((color) => parseName(writtenName(game, color)).surname);
  const players =
    game.sans.length >= UNREPEATABLE_PLIES ? [`${white}|`, `|${black}`] : [`${white}|${black}`];
  return players.map((names) => `${names}|${game.fen ?? ""}|${game.sans.join(" ")}`);
}

function mergeMoves(
  ours: readonly MoveAnalysis[],
  theirs: readonly MoveAnalysis[],
): MoveAnalysis[] {
  const moves = new Map(theirs.map((move) => [move.ply, move]));
  for (const move of ours) moves.set(move.ply, { ...moves.get(move.ply), ...move });
  return [...moves.values()].sort((a, b) => a.ply - b.ply);
}

export class GameSet {
  /** In the order in which they were first added. */
  readonly games: AnalysedGame[] = [];
  readonly #indices = new Map<string, number[]>();
  /** By index, for the games that others were compared with. */
  readonly #occasions = new Map<number, Occasion>();

  constructor(games: Iterable<AnalysedGame> = []) {
    for (const game of games) this.add(game);
  }

  /** Adds a game, or what it knows to its first copy, whose tags stand. */
  add(game: AnalysedGame): void {
    const occasion = occasionOf(game);
    const keys = keysOf(game).flatMap((key) => {
      const isCrowded = this.#indices.get(key)?.length === MOST_COMPARED;
      return isCrowded ? [key, `${key}|${JSON.stringify(occasion)}`] : key;
    });
    for (const index of keys.flatMap((key) => this.#indices.get(key) ?? [])) {
      const known = this.games[index] as AnalysedGame;
      const theirs = this.#occasions.get(index) ?? occasionOf(known);
      this.#occasions.set(index, theirs);
      if (!mayBeOne(occasion, theirs)) continue;
      this.games[index] = { ...known, moves: mergeMoves(known.moves, game.moves) };
      return;
    }
    for (const key of keys) {
      const indices = this.#indices.get(key) ?? [];
      if (indices.length < MOST_COMPARED) this.#indices.set(key, indices.concat(this.games.length));
    }
    this.games.push(game);
  }
}

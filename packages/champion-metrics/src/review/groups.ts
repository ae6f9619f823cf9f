// The player's moves counted by motif, phase, clock and opening.
import { SIDE_NAMES } from "@plywise/core/internal/text";
import { MOTIF_NAMES, type Motif, type MotifName } from "@plywise/heuristic-eval";
import { type Position, positionsOf } from "@plywise/movegen";
import { lineOf } from "../analysis/game-facts";
import { groupBy } from "../group-by";
import { type Figures, figuresOf } from "../metrics/figures";
import type { JudgedMove } from "../metrics/judge";
import { METHODS } from "../metrics/method";
import { tallySide } from "../metrics/tally";
import { clockOf, type Mistake, PHASES, phaseOf } from "./mistakes";
import type { JudgedGame } from "./verdicts";

/** Some of the player's moves, and how many of them were bad. */
export interface MistakeGroup {
  readonly name: string;
  readonly games: number;
  readonly moves: number;
  readonly inaccuracies: number;
  readonly mistakes: number;
  readonly blunders: number;
}

/** In how many bad moves the player allowed a motif, and missed it. */
export interface MotifCount {
  readonly name: MotifName;
  readonly allowed: number;
  readonly missed: number;
}

/** One of the player's moves, with the name of each group that it is in. */
export interface PlacedMove {
  readonly game: JudgedGame;
  readonly move: JudgedMove;
  readonly phase: string;
  readonly clock: string | undefined;
  readonly opening: string | undefined;
}

export type Grouping = "phase" | "clock" | "opening";

/** The least share of the starting time that is left. Shares compare across time controls. */
const CLOCKS = {
  "over half": 1 / 2,
  "a quarter to half": 1 / 4,
  "a tenth to a quarter": 1 / 10,
  "under a tenth": 0,
};

/** Openings have no order of their own, so the most played come first. */
const ORDERS: Record<Grouping, readonly string[]> = {
  phase: PHASES,
  clock: Object.keys(CLOCKS),
  opening: [],
};

export function placeMoves(game: JudgedGame, family: string | undefined): PlacedMove[] {
  const positions = positionsOf(lineOf(game.game));
  const { startSeconds, secondsAt } = clockOf(game);
  const opening = family && `${family}, as ${SIDE_NAMES[game.color]}`;
  return game.moves
    .filter(({ color }) => color === game.color)
    .map((move) => {
      const { ply } = move.analysis;
      const share = (secondsAt(ply) ?? Number.NaN) / startSeconds;
      const clock = Object.entries(CLOCKS).find(([, least]) => share >= least)?.[0];
      return { game, move, phase: phaseOf(positions[ply] as Position), clock, opening };
    });
}

export function figuresOfGames(games: readonly JudgedGame[]): Figures {
  const study = { method: METHODS.lichess, minMoves: 200 };
  return figuresOf(
    games.map((game) => tallySide(game, study.method)),
    study,
  );
}

export function figuresOfMoves(placed: readonly PlacedMove[]): Figures {
  const games = [...groupBy(placed, ({ game }) => game)];
  return figuresOfGames(
    games.map(([game, own]) => ({ ...game, moves: own.map(({ move }) => move) })),
  );
}

export function countBy(grouping: Grouping, placed: readonly PlacedMove[]): MistakeGroup[] {
  const rank = ({ name }: MistakeGroup): number => ORDERS[grouping].indexOf(name);
  return [...groupBy(placed, (move) => move[grouping])]
    .flatMap(([name, group]) => {
      if (name === undefined) return [];
      const { games, moves, inaccuracies, mistakes, blunders } = figuresOfMoves(group);
      return { name, games, moves, inaccuracies, mistakes, blunders } as MistakeGroup;
    })
    .sort((a, b) => rank(a) - rank(b) || b.games - a.games || b.blunders - a.blunders);
}

function hasMotif(motifs: readonly Motif[], name: MotifName): boolean {
  return motifs.some((motif) => motif.name === name);
}

/** The commonest first. */
export function countMotifs(mistakes: readonly Mistake[]): MotifCount[] {
  const total = ({ allowed, missed }: MotifCount): number => allowed + missed;
  return MOTIF_NAMES.map((name) => ({
    name,
    allowed: mistakes.filter(({ allowed }) => hasMotif(allowed, name)).length,
    missed: mistakes.filter(({ missed }) => hasMotif(missed, name)).length,
  }))
    .filter(total)
    .sort((a, b) => total(b) - total(a));
}

// What a table can say about a game and about a move.
import { COLORS, type Color, type Square } from "@plywise/core";
import { NULL_MOVE, Position } from "@plywise/movegen";
import { sinceLastNullMove, toGame } from "@plywise/movegen/internal/games";
import { formatSquares } from "@plywise/movegen/internal/kernel";
import { type PgnGame, type PgnMove, timeControlOf } from "@plywise/pgn";
import { daysPlayed, findTag, known, ratingOf, yearOf } from "@plywise/pgn/internal/filter";
import { type GameOpening, openingOf } from "../openings";
import type { ColumnType, Value } from "./game-table";
import { secondsSpent } from "./seconds-spent";

/** A game, with what several columns need and is worked out at most once. */
export class Row {
  private readonly positions: Position[] = [];
  private knownOpening: [GameOpening | undefined] | undefined;

  constructor(
    readonly game: PgnGame,
    readonly number: number,
  ) {}

  /** After so many plies. */
  positionAt(ply: number): Position {
    const { positions, game } = this;
    for (let next = positions.length; next <= ply; next++)
      positions.push(
        positions[next - 1]?.play(game.moves[next - 1]?.move ?? NULL_MOVE) ?? game.start,
      );
    return positions[ply] as Position;
  }

  get opening(): GameOpening | undefined {
    this.knownOpening ??= [openingOf(this.game)];
    return this.knownOpening[0];
  }

  /** The plies before a set-up's start, by its move number. */
  get firstHalfmove(): number {
    const { fullmoves, turn } = this.game.start;
    return 2 * (fullmoves - 1) + Number(turn === "black");
  }
}

export type GameColumn = readonly [ColumnType, (row: Row) => Value | undefined];
type MoveCell = (move: PgnMove, index: number) => Value | undefined;
export type MoveColumn = readonly [ColumnType, (row: Row) => MoveCell];

export function tagColumn(name: string): GameColumn {
  return ["text", ({ game }) => known(findTag(game.tags, name))];
}

/** Only a day that is known in full, and that exists. */
function dateOf({ game }: Row): string | undefined {
  const [first, last] = daysPlayed(game.tags) ?? [];
  if (first === undefined || first !== last) return undefined;
  const date = `${first}`.padStart(8, "0").replace(/(..)(..)$/, "-$1-$2");
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

function endingOf({ game }: Row): string | undefined {
  return sinceLastNullMove(toGame(game)).outcome({ claimDraws: true })?.reason;
}

export const GAME_COLUMNS = {
  game: ["integer", (row) => row.number],
  file: ["text", ({ game }) => game.place.file],
  event: ["text", ({ game }) => known(game.tags.Event)],
  site: ["text", ({ game }) => known(game.tags.Site)],
  date: ["date", dateOf],
  year: ["integer", ({ game }) => yearOf(game.tags)],
  round: ["text", ({ game }) => known(game.tags.Round)],
  white: ["text", ({ game }) => known(game.tags.White)],
  black: ["text", ({ game }) => known(game.tags.Black)],
  whiteElo: ["integer", ({ game }) => ratingOf(game.tags, "WhiteElo")],
  blackElo: ["integer", ({ game }) => ratingOf(game.tags, "BlackElo")],
  result: ["text", ({ game }) => game.result],
  timeControl: ["text", ({ game }) => known(game.tags.TimeControl)],
  speed: ["text", ({ game }) => timeControlOf(game)?.speed],
  eco: ["text", (row) => row.opening?.eco],
  opening: ["text", (row) => row.opening?.name],
  plies: ["integer", ({ game }) => game.moves.length],
  ending: ["text", endingOf],
  finalFen: ["text", ({ game }) => game.end.toFen()],
} as const satisfies Record<string, GameColumn>;

/** By origin and target. Text that is made once is far cheaper to look up in a dictionary. */
const spellings = new Array<string>(64 * 64).fill("");
const indexOf = (square: Square): number =>
  (square.charCodeAt(0) & 7) * 8 + (square.charCodeAt(1) & 7);

function uciOf(row: Row): MoveCell {
  return ({ move }, index) => {
    if (!move) return "0000";
    if (move.castling && row.game.start !== Position.initial())
      return row
        .positionAt(index)
        .formatUci(move, { chess960: row.game.start.hasChess960Castling() });
    if (move.promotion) return formatSquares(move);
    const squares = indexOf(move.from) * 64 + indexOf(move.to);
    spellings[squares] ||= formatSquares(move);
    return spellings[squares];
  };
}

function ofHalfmove(value: (halfmove: number) => Value): MoveColumn[1] {
  return ({ firstHalfmove }) =>
    (_, index) =>
      value(firstHalfmove + index);
}

export const MOVE_COLUMNS = {
  ply: ["integer", () => (_, index) => index + 1],
  san: ["text", () => (move) => move.san],
  uci: ["text", uciOf],
  moveNumber: ["integer", ofHalfmove((halfmove) => (halfmove >> 1) + 1)],
  color: ["text", ofHalfmove((halfmove) => COLORS[halfmove % 2] as Color)],
  fen: ["text", (row) => (_, index) => row.positionAt(index + 1).toFen()],
  fenBefore: ["text", (row) => (_, index) => row.positionAt(index).toFen()],
  clock: ["number", () => (move) => move.clockSeconds],
  spent: ["number", (row) => secondsSpent(row.game, row.firstHalfmove)],
  centipawns: ["number", () => (move) => move.evaluation?.centipawns],
  mate: ["integer", () => (move) => move.evaluation?.mate],
} as const satisfies Record<string, MoveColumn>;

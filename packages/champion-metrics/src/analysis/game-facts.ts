// What a game's tags and start say.
import type { Color } from "@plywise/core";
import { Position } from "@plywise/movegen";
import type { AnalysedGame } from "./analysis";

export const NULL_MOVE = "--";

export const PLAYER_TAG = { white: "White", black: "Black" } as const;

/** The name as the game spells it, or `?`. */
export function writtenName({ tags }: Pick<AnalysedGame, "tags">, color: Color): string {
  return tags[PLAYER_TAG[color]]?.trim() || "?";
}

export function yearOf({ tags }: Pick<AnalysedGame, "tags">): number | undefined {
  for (const date of [tags.Date, tags.UTCDate, tags.EventDate]) {
    const year = date && /(?<!\d)[12]\d{3}(?!\d)|^[12]\d{3}(?=\d{4}$)/.exec(date)?.[0];
    if (year) return Number(year);
  }
  return undefined;
}

const WHITE_POINTS: ReadonlyMap<string | undefined, number> = new Map([
  ["1-0", 1],
  ["0-1", 0],
  ["1/2-1/2", 0.5],
]);

/** `undefined` when the game has no result. */
export function pointsOf({ tags }: AnalysedGame, color: Color): number | undefined {
  const points = WHITE_POINTS.get(tags.Result);
  return color === "white" || points === undefined ? points : 1 - points;
}

export function startOf({ fen }: AnalysedGame): Position {
  return fen === undefined ? Position.initial() : Position.fromFen(fen);
}

/** Who made each ply of a game, and under which number. */
export interface Numbering {
  colorAt(ply: number): Color;
  numberAt(ply: number): number;
}

export function numberingOf(game: AnalysedGame): Numbering {
  const { turn, fullmoves } = startOf(game);
  const skipped = turn === "white" ? 0 : 1;
  return {
    colorAt: (ply) => ((ply + skipped) % 2 === 0 ? "white" : "black"),
    numberAt: (ply) => fullmoves + ((ply + skipped) >> 1),
  };
}

/** The position before each move, and after the last. */
export function positionsOf(game: AnalysedGame): Position[] {
  let position = startOf(game);
  const positions = [position];
  for (const san of game.sans) {
    position = san === NULL_MOVE ? position.pass() : position.play(san);
    positions.push(position);
  }
  return positions;
}

// Numbers, sides and moves in the words that every command uses.

import type { Color } from "@plywise/core";
import { checkInteger, invalidArgument } from "@plywise/core/internal/checks";
import type { Position } from "@plywise/movegen";
import { showOne } from "../answers";

export { counted, SIDE_NAMES } from "@plywise/core/internal/text";

export const SCORES_EXPLAINED =
  "Scores are in pawns, for the player; #2 gives mate in 2 moves, and #-2 gets mated.";

/** Making a format takes far longer than using one. */
const FIXED_FORMATS: Intl.NumberFormat[] = [];

/** A number with thousands separators and a fixed number of decimals. */
export function formatNumber(value: number, decimals: number = 0): string {
  if (typeof value !== "number") throw invalidArgument("value", "a number", value);
  checkInteger("decimals", decimals, 0, 20);
  FIXED_FORMATS[decimals] ??= new Intl.NumberFormat("en-US", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return FIXED_FORMATS[decimals].format(value);
}

/** Two digits: `2,600`, or from a million on `5.2 billion`. */
export function roughly(value: number): string {
  const notation = value < 1e6 ? "standard" : "compact";
  return value.toLocaleString("en-US", {
    notation,
    compactDisplay: "long",
    maximumSignificantDigits: 2,
  });
}

/** `a, b and c`. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `12. Nf3` for White's move, `12... Nc6` for Black's. */
export function numberedMove(move: { moveNumber: number; color: Color; san: string }): string {
  return showOne(
    move,
    ({ moveNumber, color, san }) => `${moveNumber}${color === "white" ? "." : "..."} ${san}`,
  );
}

/** `12. Nf3 Nc6 13. d4`, or `12... Nc6 13. d4`, for a line that begins `later` plies from here. */
export function numberedLine(
  { fullmoves, turn }: Position,
  line: readonly string[],
  later: number = 0,
): string {
  const first = 2 * fullmoves + (turn === "white" ? 0 : 1) + later;
  return line
    .map((san, index) => {
      const ply = first + index;
      const color = ply % 2 === 0 ? "white" : "black";
      const needsNumber = color === "white" || index === 0;
      return needsNumber ? numberedMove({ moveNumber: Math.floor(ply / 2), color, san }) : san;
    })
    .join(" ");
}

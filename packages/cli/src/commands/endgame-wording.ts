import type { Color } from "@plywise/core";
import type { Verdict } from "@plywise/krk-tablebase";

export const SIDE_NAMES: Record<Color, string> = { white: "White", black: "Black" };

/** Such as "mate in 16", "mated in 3" or "draw". Players count the winner's moves. */
export function formatVerdict({ result, plies }: Verdict): string {
  if (result === "draw") return result;
  return `${result === "win" ? "mate" : "mated"} in ${Math.ceil(plies / 2)}`;
}

/** `12.` for White's move, `12...` for Black's. */
export function formatMoveNumber(moveNumber: number, color: Color): string {
  return `${moveNumber}${color === "white" ? "." : "..."}`;
}

import { type Color, opposite } from "@plywise/core";
import type { Verdict } from "@plywise/krk-tablebase";
import { SIDE_NAMES } from "../../wording";

/** Such as "mate in 16", "mated in 3" or "draw". Players count the winner's moves. */
export function formatVerdict({ result, plies }: Verdict): string {
  if (result === "draw") return result;
  return `${result === "win" ? "mate" : "mated"} in ${Math.ceil(plies / 2)}`;
}

/** The same from no one's side, such as "White mates in 16". */
export function formatStanding({ result, plies }: Verdict, turn: Color): string {
  if (result === "draw") return "a draw";
  if (plies === 0) return `${SIDE_NAMES[turn]} is checkmated`;
  return `${SIDE_NAMES[result === "win" ? turn : opposite(turn)]} mates in ${Math.ceil(plies / 2)}`;
}

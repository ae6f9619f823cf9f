import { DRAW, MATE } from "../assembly/layout";

/** A result, with the plies to mate when the winner hurries and the loser delays. */
export type Verdict =
  | { readonly result: "win" | "loss"; readonly plies: number }
  | { readonly result: "draw"; readonly plies: null };

/** The kernel's score for a distance to mate. An odd one is a win. */
export function scoreIn(plies: number): number {
  return plies % 2 === 1 ? MATE - plies : plies - MATE;
}

export function verdictOf(score: number): Verdict {
  if (score === DRAW) return { result: "draw", plies: null };
  return { result: score > DRAW ? "win" : "loss", plies: MATE - Math.abs(score) };
}

import { DRAW, MATE } from "../assembly/layout";

/** How a game ends with perfect play, for one side. */
export type Result = "win" | "draw" | "loss";

/** A result, with the plies to mate when the winner hurries and the loser delays. */
export type Verdict =
  | { readonly result: "win" | "loss"; readonly plies: number }
  | { readonly result: "draw"; readonly plies: null };

/** The plies to mate in a kernel's score that is no draw. */
export function pliesOf(score: number): number {
  return MATE - Math.abs(score);
}

export function verdictOf(score: number): Verdict {
  if (score === DRAW) return { result: "draw", plies: null };
  return { result: score > DRAW ? "win" : "loss", plies: pliesOf(score) };
}

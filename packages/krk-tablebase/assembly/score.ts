import { DRAW, MATE } from "./layout";

export function winIn(plies: i32): i32 {
  return MATE - plies;
}

export function lossIn(plies: i32): i32 {
  return plies - MATE;
}

/** The plies to mate in a score that is no draw. */
export function pliesOf(score: i32): i32 {
  return MATE - abs(score);
}

/** What a move is worth to its player, given the opponent's score after it. */
export function scoreBefore(score: i32): i32 {
  return <i32>(score > DRAW) - <i32>(score < DRAW) - score;
}

// Random games as a user would write them, with each library's own calls.
import assert from "node:assert/strict";
import { Position } from "@plywise/movegen";
import { fastestInTurns, report, rounded } from "@plywise/tooling/benchmarking";
import {
  MOVE_RULE_PLIES,
  type Picker,
  playRandomGameInChessops,
  seededPicker,
} from "@plywise/tooling/random-games";

function playRandomGame(pick: Picker): number {
  let position = Position.initial();
  for (let plies = 0; ; plies++) {
    const moves = position.legalMoves();
    const move = moves[pick(moves.length)];
    if (!move || position.isInsufficientMaterial() || position.halfmoves >= MOVE_RULE_PLIES)
      return plies;
    position = position.play(move);
  }
}

/** Gives the plies. A random game lasts 357.5 on average, with a deviation of about 130. */
function playGames(games: number, play: (pick: Picker) => number): number {
  const pick = seededPicker(1);
  let plies = 0;
  for (let game = 0; game < games; game++) plies += play(pick);
  assert(Math.abs(plies / games - 357.5) < (4 * 130) / Math.sqrt(games));
  return plies;
}

const timings = await fastestInTurns(
  7,
  () => playGames(5000, playRandomGame),
  () => playGames(600, playRandomGameInChessops),
);
const [ours = 0, theirs = 0] = timings.map(({ result, seconds }) => result / seconds);
report({
  work: "random games as user code",
  value: ours / theirs,
  unit: "times chessops",
  atLeast: 10,
  detail: `${rounded(ours / 357.5)} against ${rounded(theirs / 357.5)} games/s`,
});

// Every driver compiles the shaders anew, and a fault in one would go unseen among random games.
import { PlywiseError } from "@plywise/core";
import { sharedPlayer } from "../play/player";
import { startOfGame, storedStart } from "../start";
import type { PlayedShard } from "./flight";
import { OUTCOME } from "./layout";

/** Plays a shard's last game again in the kernel, and throws `gpu-failed` if it ends otherwise. */
export function spotCheck({ shard: { rules, starts, range }, outcomes }: PlayedShard): void {
  const game = range.firstGame + range.games - 1;
  const player = sharedPlayer();
  player.setUp(rules);
  const { reasonCode, plies, pieces } = player.play(
    range.seed,
    game,
    storedStart(startOfGame(starts, game)),
  );
  const outcome = outcomes.subarray(-OUTCOME.words);
  const at = OUTCOME.offsets;
  if (
    outcome[at.ending] === reasonCode &&
    outcome[at.plies] === plies &&
    outcome[at.pieces] === pieces
  )
    return;
  const reason = `the GPU played game ${game} of seed ${range.seed} wrongly, so its driver cannot be trusted`;
  throw new PlywiseError("gpu-failed", reason);
}

import { defineGameTask } from "@plywise/pgn/node";

export const plies = defineGameTask({
  name: "plies",
  module: import.meta.url,
  shardBytes: 65_536,
  initial: () => 0,
  add: (sum, game) => sum + game.moves.length,
  merge: (earlier, later) => earlier + later,
});

// For threads and for `plywise worker`, which load the task from here. No public API.
import { defineShardTask, type ShardTask } from "@plywise/pgn/internal";
import { readPlainFile } from "@plywise/pgn/internal/node";
import { COUNTING, type ScanParams, type ShardTally } from "./scan-shard";

export const countTask: ShardTask<ScanParams, ShardTally> = defineShardTask(
  COUNTING,
  readPlainFile,
);

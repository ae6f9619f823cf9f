import { runJob } from "@plywise/batch/node";
import { isOnThread } from "./batch-task.js";
import { threadsStarted } from "./started-threads.js";

const onThreads = await runJob(
  {
    task: isOnThread,
    identity: {},
    shards: () => [1, 2, 3],
    initial: () => 0,
    merge: (sum, yes) => sum + Number(yes),
  },
  { threads: 2 },
);
console.log(threadsStarted(), onThreads); // true 3

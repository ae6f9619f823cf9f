import { isMainThread } from "node:worker_threads";
import { defineTask } from "@plywise/batch";

export const isOnThread = defineTask({
  name: "is-on-thread",
  module: import.meta.url,
  input: Number,
  run: () => !isMainThread,
});

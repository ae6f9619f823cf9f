/**
 * Long work in deterministic shards, with progress, retries and a way to stop. This entry runs
 * anywhere; `@plywise/batch/node` adds threads, checkpoint files and a queue for many machines.
 *
 * @packageDocumentation
 */
export type { Checkpoint, JobDescription, OpenCheckpoint } from "./checkpoint";
export {
  type Job,
  type Measure,
  type MergeContext,
  type Range,
  type Shards,
  type Snapshot,
  splitRange,
} from "./job";
export type { Progress } from "./progress";
export { type RunOptions, runJob } from "./run-job";
export type { Notice, Runner, RunnerContext, Session } from "./runner";
export { defineTask, type Settings, type ShardContext, type Task, type TaskModule } from "./task";

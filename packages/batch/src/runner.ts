import { createExecutor } from "./executor";
import type { Task, TaskSettings } from "./task";

/** Something that a person who watches a run should hear of, such as a retry. */
export interface Notice {
  /** Stable across releases. The README lists the codes. */
  readonly code: string;
  readonly message: string;
}

/** What a runner is told of a run. */
export interface RunnerContext {
  readonly settings: TaskSettings;
  /** Whether the job is too small to gain from threads. */
  readonly small: boolean;
  readonly signal: AbortSignal;
  /** Passes a notice to the run's `onNotice`. */
  notify(notice: Notice): void;
  /** Ends the run with an error that no retry can mend. */
  fail(error: unknown): void;
}

/** A runner at work for one run. */
export interface RunnerSession {
  /** How many shards may now be started but not yet merged. */
  capacity(): number;
  /** Makes one attempt at a shard. */
  run(input: unknown): Promise<unknown>;
  /** Stops the shards that still run, and frees all that the session holds. */
  close(): Promise<void>;
}

/** Where shards run. It holds nothing between runs, so it can be shared and needs no closing. */
export interface Runner {
  /** Makes ready for the shards of one run. */
  open(task: Task, context: RunnerContext): Promise<RunnerSession>;
}

export const callingThread: Runner = {
  async open(task: Task, { settings }: RunnerContext): Promise<RunnerSession> {
    const executor = createExecutor(task, settings);
    return {
      capacity: () => 1,
      // A copy, as from any other runner, so that the result cannot depend on the runner.
      run: async (input) => structuredClone(await executor.run(input)),
      close: executor.close,
    };
  },
};

import { checkCallback, checkObject, checkSignal, invalidArgument } from "@plywise/core/internal";
import type { Checkpoint } from "./checkpoint";
import { inOrder } from "./in-order";
import { checkJob, type Job } from "./job";
import { type Ledger, openLedger } from "./ledger";
import type { Progress } from "./progress";
import { runWithRetries } from "./retry";
import { callingThread, type Notice, type Runner, type RunnerContext } from "./runner";
import { closeSource, peek, shardsAfter } from "./shard-source";
import type { TaskSettings } from "./task";
import { settleWithin, stopped, unlessAborted } from "./waiting";

/** How to run a job. None of it changes the result. */
export interface RunOptions {
  /** By default the calling thread. */
  readonly runner?: Runner | undefined;
  readonly checkpoint?: Checkpoint | undefined;
  /** Stops the run within a second. It saves its checkpoint, then throws `aborted`. */
  readonly signal?: AbortSignal | undefined;
  /** Called at the start, five times a second, and at the end. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Hears of what needs no answer, such as a resume, a retry or a worker that left. */
  readonly onNotice?: ((notice: Notice) => void) | undefined;
  /** For the shards that run on this machine. */
  readonly settings?: TaskSettings | undefined;
}

const SOURCE_CLOSING_MILLISECONDS = 100;

export function checkOptions(options: RunOptions): void {
  const { runner, checkpoint, signal, settings = {} } = checkObject("options", options);
  checkCallback("onProgress", options.onProgress);
  checkCallback("onNotice", options.onNotice);
  checkSignal("signal", signal);
  checkObject("settings", settings);
  if (runner !== undefined && typeof runner?.open !== "function")
    throw invalidArgument("runner", "a runner", runner);
  if (checkpoint !== undefined && typeof checkpoint?.open !== "function")
    throw invalidArgument("checkpoint", "a Checkpoint (a path needs /node)", checkpoint);
}

async function mergeShards<Input, Output, State>(
  job: Job<Input, Output, State>,
  ledger: Ledger<State>,
  runner: Runner,
  run: Omit<RunnerContext, "small">,
): Promise<void> {
  const { signal } = run;
  const source = shardsAfter(job, ledger.snapshot(), signal);
  let closeSession = async (): Promise<void> => {};
  try {
    const { inputs, hasSeveral } = await unlessAborted(peek(source), signal);
    const context = { ...run, small: job.small === true || !hasSeveral };
    const session = await runner.open(job.task, context);
    closeSession = () => session.close();
    const runShard = (index: number, input: Input): Promise<Output> =>
      runWithRetries(session, index, input, context) as Promise<Output>;
    let started = ledger.snapshot().merged;
    const start = (input: Input): Promise<Output> => runShard(started++, input);
    const capacity = (): number => session.capacity();
    for await (const { input, output } of inOrder(inputs, { start, capacity, signal })) {
      await ledger.advance((state, index) => {
        const redo = (other: Input): Promise<Output> =>
          unlessAborted(runShard(index, other), signal);
        return job.merge(state, output, { index, input, redo });
      });
    }
  } catch (error) {
    // The shards and the source that are still at work must hear of it.
    run.fail(error);
    throw signal.reason;
  } finally {
    await Promise.all([
      closeSession(),
      settleWithin(SOURCE_CLOSING_MILLISECONDS, closeSource(source)),
    ]);
  }
}

/**
 * Runs every shard of a job and returns the merged state, which depends on the job alone. A shard
 * that fails is tried three times.
 *
 * @throws `aborted`, `shard-failed`, the `PlywiseError` of a shard, or what the job's own functions,
 * the runner or the checkpoint throw.
 * @example
 * ```ts
 * export const sumJob = {
 *   task: sumOfRoots,
 *   identity: { numbers: 1e7, shardSize: 1e6 },
 *   shards: () => splitRange(1e7, 1e6),
 *   initial: () => 0,
 *   merge: (sum: number, part: number) => sum + part,
 * };
 * const sum = await runJob(sumJob);
 * ```
 */
export async function runJob<Input, Output, State>(
  job: Job<Input, Output, State>,
  options: RunOptions = {},
): Promise<State> {
  checkJob(job);
  checkOptions(options);
  const { runner = callingThread, settings = {}, signal: callerSignal, onNotice } = options;
  const controller = new AbortController();
  const { signal } = controller;
  const fail = (error: unknown): void => controller.abort(error);
  const stop = (): void => fail(stopped(callerSignal?.reason));
  const notify = (notice: Notice): void => {
    try {
      onNotice?.(notice);
    } catch (error) {
      fail(error);
    }
  };
  if (callerSignal?.aborted) throw stopped(callerSignal.reason);
  callerSignal?.addEventListener("abort", stop);
  try {
    const run = { settings, signal, notify, fail };
    const ledger = await openLedger(job, options, run);
    try {
      if (!ledger.snapshot().finished) await mergeShards(job, ledger, runner, run);
      ledger.finish();
    } finally {
      await ledger.close();
    }
    return ledger.snapshot().state;
  } finally {
    callerSignal?.removeEventListener("abort", stop);
  }
}

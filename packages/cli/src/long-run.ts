// What every long command shares: its flags, progress on stderr, and Ctrl-C.
import { existsSync } from "node:fs";
import type { NodeRunOptions } from "@plywise/batch/node";
import { isPlywiseError } from "@plywise/core";
import type { Command } from "commander";
import { EXIT_INTERRUPTED, EXIT_TERMINATED } from "./exit-codes";
import type { CommonFlags } from "./options";
import { warn } from "./output";
import { createProgressDisplay } from "./progress-display";

export interface LongRunFlags extends CommonFlags {
  checkpoint?: string;
  queue?: string;
}

const EXIT_CODES = { SIGINT: EXIT_INTERRUPTED, SIGTERM: EXIT_TERMINATED };
const REPEAT_MILLISECONDS = 1000;

/** Adds the flags of `LongRunFlags` to a command from `addCommand`. */
export function addLongRunOptions(command: Command): Command {
  return command
    .option("--checkpoint <file>", "save progress to this file, and resume from it")
    .option("--queue <url>", "run on the workers of this Redis or Valkey server (redis://HOST)");
}

/**
 * Runs `work` with a signal that Ctrl-C or `kill` aborts. Once the work has ended because of it,
 * prints `farewell` and exits. A later Ctrl-C exits at once.
 */
export async function untilInterrupted<T>(
  work: (signal: AbortSignal) => Promise<T>,
  farewell: () => string,
): Promise<T> {
  const controller = new AbortController();
  let exitCode: number | undefined;
  const handlers = Object.entries(EXIT_CODES).map(([name, code]) => {
    const interrupt = (): void => {
      exitCode = code;
      if (controller.signal.aborted) return;
      controller.abort();
      // Under `npx` one Ctrl-C arrives twice, and the second must not cut the last save short.
      setTimeout(() => process.off(name, interrupt), REPEAT_MILLISECONDS).unref();
    };
    process.on(name, interrupt);
    return { name, interrupt };
  });
  try {
    return await work(controller.signal);
  } catch (error) {
    if (exitCode === undefined) throw error;
    // Such as a last save that failed, or a child process that the same Ctrl-C reached.
    if (isPlywiseError(error) && error.code !== "aborted") warn(`plywise: ${error.message}`);
    warn(farewell());
    // A read from standard input would keep the process alive.
    return process.exit(exitCode);
  } finally {
    for (const { name, interrupt } of handlers) process.off(name, interrupt);
  }
}

function howToResume(checkpoint: string | undefined): string {
  return checkpoint !== undefined && existsSync(checkpoint)
    ? `Stopped. Run the same command again to resume from ${checkpoint}.`
    : "Stopped. A run with --checkpoint FILE can be resumed.";
}

/** Calls `work` with the options to pass on to a package's long call. */
export function longRun<T>(
  { threads, checkpoint, queue }: LongRunFlags,
  work: (run: NodeRunOptions) => Promise<T>,
): Promise<T> {
  return untilInterrupted(
    async (signal) => {
      const display = createProgressDisplay();
      try {
        return await work({
          threads,
          checkpoint,
          queue,
          signal,
          onProgress: display.show,
          onNotice: ({ message }) => warn(`plywise: ${message}`),
        });
      } finally {
        display.close();
      }
    },
    () => howToResume(checkpoint),
  );
}

import { loadTasks, runWorker, type Task } from "@plywise/batch/node";
import { exactTask, simulateTask } from "@plywise/random-sim/internal";
import { type Command, InvalidArgumentError } from "commander";
import { untilInterrupted } from "../long-run";
import { addCommand, type CommonOptions } from "../options";
import { warn } from "../output";

interface WorkerFlags extends CommonOptions {
  queue: string;
  tasks?: string[];
  setting?: Record<string, string>;
}

/** The tasks behind the long commands. */
const BUILT_IN_TASKS: Task[] = [simulateTask, exactTask];

function addSetting(text: string, settings: Record<string, string> = {}): Record<string, string> {
  const [, key, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("It must be KEY=VALUE.");
  return { ...settings, [key]: value };
}

async function work(flags: WorkerFlags, signal: AbortSignal): Promise<void> {
  const { queue, threads, tasks: files = [], setting } = flags;
  const ownTasks = await Promise.all(files.map((file) => loadTasks(file)));
  await runWorker({
    queue,
    threads,
    tasks: [...BUILT_IN_TASKS, ...ownTasks.flat()],
    settings: { ...setting },
    signal,
    onNotice: ({ message }) => warn(`plywise: ${message}`),
  });
  signal.throwIfAborted();
}

export function addWorkerCommand(program: Command): void {
  addCommand(program, "worker", "Run shards for the long commands that were given --queue.", [
    "plywise worker --queue redis://HOST",
    "plywise worker --queue redis://HOST --threads 4 --tasks my-tasks.js",
  ])
    .requiredOption("--queue <url>", "the Redis or Valkey server")
    .option("--tasks <files...>", "also run the tasks that these JavaScript modules export")
    .option("--setting <key=value>", "a setting for those tasks; may be repeated", addSetting)
    .action((flags: WorkerFlags) =>
      untilInterrupted(
        (signal) => work(flags, signal),
        () => "Stopped. Unfinished shards go to other workers.",
      ),
    );
}

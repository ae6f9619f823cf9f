import { type Job, type RunOptions, runJob } from "@plywise/batch";
import { RUN_OPTIONS } from "@plywise/batch/internal/options";
import { PlywiseError } from "@plywise/core";
import { pickOptions } from "@plywise/core/internal/checks";
import { raise } from "../faults";
import type { ReadingOptions } from "../options";
import { type Inputs, type Part, partsOf, release } from "./inputs";
import type { Shard, ShardResult } from "./shard";
import type { ShardTask } from "./shard-task";
import { type ShardPlace, type Stitched, startStitching, stitch } from "./stitch";

/** One question about all the games of some inputs. */
export interface GamesJob<Params, Output, State> {
  readonly task: ShardTask<Params, Output>;
  /** Plain data that every shard gets. It is part of a checkpoint's identity. */
  readonly params: Params;
  /** It belongs to the job, as a sum of floating-point numbers depends on it. */
  readonly shardBytes: number;
  /** Below this much plain text, threads would take longer to start than they save. */
  readonly smallBytes: number;
  initial(): State;
  /** Gets every game once, in order. It may change `state`. */
  merge(state: State, output: Output, place: ShardPlace): State | Promise<State>;
}

/** About how much more text an archive holds than its size. */
const COMPRESSION = 8;

function isAfter({ cut, origin }: Part, last: Stitched<unknown>["last"]): boolean {
  return (origin.input - last.input || origin.part - last.part || cut.start - last.start) > 0;
}

/** The stored bytes before each input, and after the last. An unknown size counts as none. */
function runningSizes({ list }: Inputs): number[] {
  let total = 0;
  return [0, ...list.map(({ size = 0 }) => (total += size))];
}

/**
 * Runs a job over every game of the inputs, with options that have been checked. Bad games and files
 * go to their handlers in order, with their true places, or are thrown if there are none. `badGames`
 * includes those of a checkpoint, which are not reported again. Its bad files are, since they may
 * mean that games were lost.
 */
export async function runOverGames<Params, Output, State>(
  job: GamesJob<Params, Output, State>,
  inputs: Inputs,
  options: RunOptions & ReadingOptions,
): Promise<{ state: State; badGames: number }> {
  const { task, params, shardBytes, merge } = job;
  const { language, encoding, onBadGame, onWarning, onBadFile = raise } = options;
  const reading = { language, encoding, keepLegal: options.keepLegal || undefined };
  const { list, paths, pool } = inputs;
  if (options.checkpoint !== undefined && !paths) {
    const reason = "a checkpoint needs files that can be read again, not a pipe, a stream or text";
    throw new PlywiseError("invalid-argument", reason);
  }

  const shardFor = ({ cut, text, origin }: Part): Shard<Params> => {
    const opening = cut.start === 0 ? "between-games" : "unknown";
    return { cut, text, opening, isCutOff: !!origin.failure, ...reading, params };
  };
  // The origin stays with the coordinator: how far an archive had been read differs between runs.
  const parts = new WeakMap<Shard<Params>, Part>();
  async function* shardsAfter({ last }: Stitched<unknown>): AsyncGenerator<Shard<Params>> {
    for (const [index, input] of list.entries()) {
      if (index < last.input) continue;
      for await (const part of partsOf(input, index, { shardBytes, encoding }, pool)) {
        options.signal?.throwIfAborted();
        if (!isAfter(part, last)) {
          release(part, pool);
          continue;
        }
        const shard = shardFor(part);
        parts.set(shard, part);
        yield shard;
      }
    }
  }

  function verified({ text, cut }: Shard<Params>, result: ShardResult<Output>): typeof result {
    if (result.checksum !== undefined && "path" in text)
      inputs.checkCopy?.(text, cut, result.checksum);
    return result;
  }

  let reported = 0;
  const reportBadFiles = ({ badFiles }: Stitched<State>): void => {
    for (const bad of badFiles.slice(reported))
      onBadFile(new PlywiseError(bad.code, bad.reason, bad));
    reported = badFiles.length;
  };
  const sizes = runningSizes(inputs);
  const weights = list.map(({ size = Infinity, plain }) => (plain ? size : size * COMPRESSION));
  const batchJob: Job<Shard<Params>, ShardResult<Output>, Stitched<State>> = {
    task,
    identity: { ...params, shardBytes, ...reading, files: list.map(({ name }) => name) },
    files: paths ?? [],
    small: weights.reduce((sum, weight) => sum + weight, 0) < job.smallBytes,
    shards: () => shardsAfter(startStitching(undefined)),
    resume: ({ state }) => shardsAfter({ ...state }),
    initial: () => startStitching(job.initial()),
    async merge(run, result, { input, redo: runAgain }): Promise<Stitched<State>> {
      const redo: typeof runAgain = async (shard) => verified(shard, await runAgain(shard));
      const stitcher = { inputs, shardFor, redo, merge, onBadGame, onWarning };
      await stitch(run, parts.get(input) as Part, verified(input, result), stitcher);
      reportBadFiles(run);
      return run;
    },
    progress: {
      unit: "bytes",
      ...(list.every(({ size }) => size !== undefined) && { total: sizes.at(-1) }),
      done: ({ last }) => (sizes[last.input] ?? 0) + last.bytesDone,
    },
  };
  const run = await runJob(batchJob, pickOptions(options, RUN_OPTIONS));
  reportBadFiles(run);
  return { state: run.state, badGames: run.badGames };
}

import type { Snapshot } from "./job";

/** What tells one job from another. */
export interface JobDescription {
  readonly task: string;
  readonly version: string;
  readonly identity: Readonly<Record<string, unknown>>;
  readonly files: readonly string[];
}

/** A checkpoint that is open for one job. */
export interface OpenCheckpoint {
  /** What an earlier run saved. */
  readonly saved?: Snapshot | undefined;
  /** Must copy the snapshot before its first `await`, because merging goes on. */
  save(snapshot: Snapshot): Promise<void>;
}

/** Where a run keeps its state. `@plywise/batch/node` takes the path of a file in its place. */
export interface Checkpoint {
  /** Throws if what is stored belongs to another job. */
  open(job: JobDescription, signal: AbortSignal): Promise<OpenCheckpoint>;
}

const SAVE_EVERY_MILLISECONDS = 2000;

/** A large state is saved less often, so that saving takes at most a tenth of the time. */
const REST_PER_SAVING_TIME = 9;

export interface Saver {
  /** Starts to save if it is time to, and reports a failure to `onError`. */
  offer(snapshot: Snapshot): void;
  /** Waits for a save in progress, then saves the snapshot if there is one and it is new. */
  flush(snapshot?: Snapshot): Promise<void>;
}

export function createSaver(checkpoint: OpenCheckpoint, onError: (error: unknown) => void): Saver {
  let last = checkpoint.saved;
  let dueAt = 0;
  let saving: Promise<void> | undefined;

  async function save(snapshot: Snapshot): Promise<void> {
    const start = performance.now();
    dueAt = Number.POSITIVE_INFINITY;
    await checkpoint.save(snapshot);
    last = snapshot;
    const now = performance.now();
    dueAt = now + Math.max(SAVE_EVERY_MILLISECONDS, (now - start) * REST_PER_SAVING_TIME);
  }

  return {
    offer(snapshot: Snapshot): void {
      if (snapshot !== last && performance.now() >= dueAt) saving = save(snapshot).catch(onError);
    },
    async flush(snapshot?: Snapshot): Promise<void> {
      await saving;
      if (snapshot && snapshot !== last) await save(snapshot);
    },
  };
}

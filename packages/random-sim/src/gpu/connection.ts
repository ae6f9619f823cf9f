// A run's hold on the GPU, which outlasts the loss of a device.
import type { RunnerContext } from "@plywise/batch";
import { isPlywiseError, PlywiseError } from "@plywise/core";
import { messageOf } from "@plywise/core/internal/text";
import type { SimulateShard } from "../play/shard";
import { type Gpu, sharedGpu } from "./device";
import { type PlayedShard, playFlight } from "./flight";
import { Pace } from "./pace";
import { Workspace } from "./workspace";

/** The waits before a new device is asked for. A driver that was reset takes seconds to return. */
const RETRY_MILLISECONDS = [200, 3000];

/** What a run has of one device. */
class Tenure {
  readonly pace = new Pace();
  readonly workspaces: Workspace[] = [];

  constructor(readonly gpu: Promise<Gpu>) {}
}

export class Connection {
  readonly #notify: RunnerContext["notify"];
  #tenure: Tenure;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Why nothing more is played. */
  #end: unknown;

  constructor(gpu: Promise<Gpu>, notify: RunnerContext["notify"]) {
    this.#tenure = new Tenure(gpu);
    this.#notify = notify;
  }

  /** How many games to play together. */
  games(): number {
    return this.#tenure.pace.games();
  }

  /**
   * Plays a flight in the workspace of that number. If the device fails, it gives `undefined` and
   * opens another, at the slowest pace: a watchdog or a lack of memory may have been the cause.
   */
  async play(workspace: number, shards: SimulateShard[]): Promise<PlayedShard[] | undefined> {
    if (this.#end) throw this.#end;
    const tenure = this.#tenure;
    let gpu: Gpu | undefined;
    try {
      gpu = await tenure.gpu;
      if (this.#end) return undefined;
      tenure.workspaces[workspace] ??= new Workspace(gpu);
      const played = await playFlight(tenure.workspaces[workspace], tenure.pace, shards);
      this.#failures = 0;
      return played;
    } catch (cause) {
      if (isPlywiseError(cause) && cause.code !== "no-gpu") throw cause;
      // Flights that were lost together count as one failure.
      if (tenure !== this.#tenure || this.#end) return undefined;
      gpu?.device.destroy();
      this.#tryAgain(cause);
      return undefined;
    }
  }

  async close(reason: unknown): Promise<void> {
    this.#end ??= reason;
    clearTimeout(this.#timer);
    await Promise.allSettled(this.#tenure.workspaces.map((workspace) => workspace.destroy()));
  }

  #tryAgain(cause: unknown): void {
    const wait = RETRY_MILLISECONDS[this.#failures++];
    if (wait === undefined) {
      const reason = `the GPU failed ${this.#failures} times in a row: ${messageOf(cause)}`;
      throw new PlywiseError("gpu-failed", reason, { cause });
    }
    const waited = new Promise((resume) => (this.#timer = setTimeout(resume, wait)));
    this.#tenure = new Tenure(waited.then(sharedGpu));
    const message = `the GPU was lost, and its games will be played again: ${messageOf(cause)}`;
    this.#notify({ code: "retrying", message });
  }
}

// What a pool and its threads tell each other.
import type { TaskSettings } from "../task";

export interface ThreadData {
  /** Its presence marks a thread as ours. It names a `BroadcastChannel` that says "close". */
  plywiseClosingChannel: string;
  settings: TaskSettings;
  /** One shared counter: the threads that may still have something to close. */
  unclosed: Int32Array;
}

export interface ShardRequest {
  module: string;
  task: string;
  input: unknown;
}

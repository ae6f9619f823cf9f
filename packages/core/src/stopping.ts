// What every call that can be stopped has in common.
import { invalidArgument } from "./arguments";
import { PlywiseError } from "./error";

/** The error of work that was stopped, such as "the search". `cause` is the signal's reason. */
export function aborted(work: string, cause?: unknown): PlywiseError {
  return new PlywiseError("aborted", `${work} was stopped`, { cause });
}

export function stopIfAborted(work: string, signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw aborted(work, signal.reason);
}

/** By its shape, since a signal may come from another frame or from a polyfill. */
export function checkSignal(name: string, signal: AbortSignal | undefined): void {
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw invalidArgument(name, "an AbortSignal", signal);
}

/** A callback may be left out. */
export function checkCallback(name: string, callback: unknown): void {
  if (callback !== undefined && typeof callback !== "function")
    throw invalidArgument(name, "a function", callback);
}

/** Lets timers, messages and drawing have their turn. */
export function giveWay(): Promise<unknown> {
  return new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));
}

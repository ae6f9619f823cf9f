// An error loses its class and its code between threads or machines, so it travels as data.
import { isPlywiseError, type Place, PlywiseError } from "@plywise/core";

export interface Failure {
  message: string;
  stack?: string;
  plywise?: { code: string; place: Place; details: Record<string, unknown> };
}

export type Outcome = { output: unknown } | { failure: Failure };

export function failureOf(error: unknown): Failure {
  if (isPlywiseError(error)) {
    const { reason, stack, code, place, details } = error;
    return { message: reason, stack, plywise: { code, place, details } };
  }
  return error instanceof Error
    ? { message: error.message, stack: error.stack }
    : { message: String(error) };
}

/** The output, or else the failure as an error again. */
export function outputOf(outcome: Outcome): unknown {
  if ("output" in outcome) return outcome.output;
  const { message, stack, plywise } = outcome.failure;
  const error = plywise ? new PlywiseError(plywise.code, message, plywise) : new Error(message);
  throw Object.assign(error, { stack: stack ?? error.stack });
}

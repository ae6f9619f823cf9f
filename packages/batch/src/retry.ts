import { isPlywiseError, PlywiseError } from "@plywise/core";
import { messageOf } from "@plywise/core/internal/text";
import type { RunnerContext, RunnerSession } from "./runner";

const ATTEMPTS = 3;

/** Runs a shard until it succeeds or its attempts are spent. */
export async function runWithRetries(
  session: RunnerSession,
  index: number,
  input: unknown,
  { signal, notify }: RunnerContext,
): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await session.run(input);
    } catch (cause) {
      signal.throwIfAborted();
      if (attempt < ATTEMPTS) {
        const message = `shard ${index} failed and will be tried again: ${messageOf(cause)}`;
        if (attempt === 1) notify({ code: "retrying", message });
        continue;
      }
      // Our own errors name their place and cause already, and callers test their codes.
      if (isPlywiseError(cause)) throw cause;
      const reason = `shard ${index} failed ${ATTEMPTS} times: ${messageOf(cause)}`;
      throw new PlywiseError("shard-failed", reason, { cause, details: { shard: index } });
    }
  }
}

import type { Redis } from "ioredis";
import { ignore } from "../waiting";
import { HEARTBEAT_MILLISECONDS } from "./protocol";

/** Wraps `work` so that calls never overlap. Those that come meanwhile become one more. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let current: Promise<void> = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return current;
    isQueued = true;
    current = current.catch(ignore).then(() => {
      isQueued = false;
      return work();
    });
    return current;
  };
}

/** After this many beats without an answer, people are told. */
export const BEATS_TO_NOTICE_SILENCE = 2;

/**
 * Calls `onBeat` once a heartbeat, with the number of beats for which the server has not answered.
 * Beats are counted, not time, so that a machine that slept does not blame the server.
 *
 * @returns a function that stops it.
 */
export function startHeartbeat(client: Redis, onBeat: (silentBeats: number) => void): () => void {
  let silentBeats = 0;
  const ping = oneAtATime(async () => {
    await client.ping();
    silentBeats = 0;
  });
  const timer = setInterval(() => {
    onBeat(silentBeats++);
    ping().catch(ignore);
  }, HEARTBEAT_MILLISECONDS);
  return () => clearInterval(timer);
}

import { setTimeout as sleep } from "node:timers/promises";
import type { Background } from "@plywise/tooling/background";
import type { Timed } from "@plywise/tooling/benchmarking";
import type { Finished } from "@plywise/tooling/plywise-command";

export interface Contender {
  /** It has finished when all of these have. */
  start(): Background[];
  /** Processes that work for it and outlive it. */
  helpers?: Background[];
}

const TURN_MILLISECONDS = 500;

/**
 * Times processes that take turns at having the machine, each frozen while another runs. A shared
 * machine's speed drifts from minute to minute by more than what is measured here, and this way the
 * drift falls on all alike.
 */
export async function timeInTurns(contenders: Contender[]): Promise<Timed<Finished[]>[]> {
  const entrants = contenders.map(({ start, helpers = [] }) => {
    const processes = start();
    const signal = (name: NodeJS.Signals): void => {
      for (const { kill } of [...processes, ...helpers]) kill(name);
    };
    signal("SIGSTOP");
    const ended = Promise.all(processes.map((each) => each.ended));
    return { signal, ended, seconds: 0, result: [] as Finished[] };
  });
  while (entrants.some(({ result }) => result.length === 0)) {
    for (const entrant of entrants.filter(({ result }) => result.length === 0)) {
      const start = performance.now();
      entrant.signal("SIGCONT");
      entrant.result = await Promise.race([entrant.ended, sleep(TURN_MILLISECONDS, [])]);
      if (entrant.result.length === 0) entrant.signal("SIGSTOP");
      entrant.seconds += (performance.now() - start) / 1000;
    }
  }
  return entrants;
}

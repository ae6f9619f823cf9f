import assert from "node:assert/strict";
import type { Background } from "@plywise/tooling/background";
import { fastestOf, type Timed } from "@plywise/tooling/benchmarking";
import type { Finished } from "@plywise/tooling/plywise-command";
import { startPlywise } from "./servers";

const TRIAL_GAMES = 60_000;

/** An even number of whole shards, so that both threads work to the end. */
const ROUND_GAMES = 20_000;

export function startSimulate(games: number, ...flags: string[]): Background {
  return startPlywise(["simulate", "--games", String(games), "--seed", "1", "--json", ...flags]);
}

/** Checks that the runs succeeded and printed the same bytes. */
export function checkSame(games: number, ...timings: Timed<Finished[]>[]): void {
  const runs = timings.flatMap(({ result }) => result);
  for (const { status, stdout, stderr } of runs) {
    assert.equal(status, 0, stderr);
    assert.equal(JSON.parse(stdout).games, games);
    assert.equal(stdout, runs[0]?.stdout);
  }
}

export async function startUpSeconds(): Promise<number> {
  return (await fastestOf(2, () => startSimulate(1).ended)).seconds;
}

/** How many games keep two threads busy for about so long. An argument gives other seconds. */
export async function gamesFor(usualSeconds: number): Promise<number> {
  const seconds = Number(process.argv[2] ?? usualSeconds);
  const trial = await fastestOf(1, () => startSimulate(TRIAL_GAMES, "--threads", "2").ended);
  const games = (TRIAL_GAMES * seconds) / (trial.seconds - (await startUpSeconds()));
  return Math.ceil(games / ROUND_GAMES) * ROUND_GAMES;
}

import assert from "node:assert/strict";
import { fastestOf, type Timed } from "@plywise/tooling/benchmarking";
import { startPlywise } from "./servers";

const TRIAL_GAMES = 80_000;

/** An even number of whole shards, so that both threads work to the end. */
const ROUND_GAMES = 20_000;

/** The whole command, start-up included, and what it prints. */
export function timeSimulate(games: number, flags: string[]): Promise<Timed<string>> {
  return fastestOf(1, async () => {
    const args = ["simulate", "--games", String(games), "--seed", "1", "--json", ...flags];
    const { status, stdout, stderr } = await startPlywise(args).ended;
    assert.equal(status, 0, stderr);
    assert.equal(JSON.parse(stdout).games, games);
    return stdout;
  });
}

export async function startUpSeconds(): Promise<number> {
  return (await fastestOf(2, () => timeSimulate(1, []))).seconds;
}

/** How many games keep two threads busy for about so long. */
export async function gamesFor(seconds: number): Promise<number> {
  const trial = await timeSimulate(TRIAL_GAMES, ["--threads", "2"]);
  const games = (TRIAL_GAMES * seconds) / (trial.seconds - (await startUpSeconds()));
  return Math.ceil(games / ROUND_GAMES) * ROUND_GAMES;
}

import assert from "node:assert/strict";
import { fastestOf, type Timed } from "@plywise/tooling/benchmarking";
import { startPlywise } from "./servers";

const TRIAL_GAMES = 200_000;

/** The whole command, start-up included, and what it prints. */
export function timeSimulate(games: number, flags: string[], runs = 1): Promise<Timed<string>> {
  return fastestOf(runs, async () => {
    const args = ["simulate", "--games", String(games), "--seed", "1", "--json", ...flags];
    const { status, stdout, stderr } = await startPlywise(args).ended;
    assert.equal(status, 0, stderr);
    assert.equal(JSON.parse(stdout).games, games);
    return stdout;
  });
}

/** How many games keep two threads busy for about so long. */
export async function gamesFor(seconds: number): Promise<number> {
  const startUp = await timeSimulate(1, []);
  const trial = await timeSimulate(TRIAL_GAMES, ["--threads", "2"]);
  return Math.round((TRIAL_GAMES * seconds) / (trial.seconds - startUp.seconds));
}

// Plays the kata's 1,040 games against each defender. A module's path puts your solution on trial.
import { pathToFileURL } from "node:url";
import {
  heuristicDefender,
  type KataPlayer,
  perfectDefender,
  referee,
  WhitePlayer,
  wonStarts,
} from "@plywise/krk-tablebase";

const DEFENDERS = { heuristic: heuristicDefender, perfect: perfectDefender };
const FAILURES_SHOWN = 3;

async function loadPlayer(path: string): Promise<KataPlayer> {
  const solution = await import(pathToFileURL(path).href);
  if (solution.WhitePlayer) return solution.WhitePlayer;
  throw new Error(`${path} must export a class named WhitePlayer`);
}

function judge(Player: KataPlayer): void {
  for (const [name, defender] of Object.entries(DEFENDERS)) {
    const began = performance.now();
    const games = wonStarts().map(({ setup }) => referee(Player, setup, { defender }));
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    const failures = games.filter(({ passed }) => !passed);
    const longest = Math.max(...games.map(({ whiteMoves }) => whiteMoves));
    console.log(
      `Against the ${name} defender: ${games.length - failures.length} of ${games.length} passed`,
      `in ${seconds} s, the longest in ${longest} moves`,
    );
    for (const { setup, moves, message } of failures.slice(0, FAILURES_SHOWN)) {
      console.log(`  ${[`${setup}:`, ...moves].join(" ")} (${message})`);
    }
    if (failures.length > 0) process.exitCode = 1;
  }
}

try {
  const path = process.argv[2];
  judge(path === undefined ? WhitePlayer : await loadPlayer(path));
} catch (error) {
  console.error(String(error));
  process.exitCode = 2;
}

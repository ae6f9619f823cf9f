// An installed `plywise` at work, far from the checkout.
import { layOutInputs } from "../docs/stage";
import { runProgram } from "../run-program";

/** Between them they load every package, start threads, and use what is imported only on demand. */
const TRIALS: [args: string, prints: RegExp][] = [
  ["perft --depth 4 --json", /"nodes":197281/],
  ["rarity games.pgn.zst --json", /"Kd2#":1/],
  ["simulate --games 20000 --threads 2 --json --html run.html --csv run.csv", /"games":20000/],
  ["endgame k7/8/1K6/8/8/8/8/7R w --json --no-cache", /"best":\["Rh8#"\]/],
  ["champions games.pgn --engine builtin --depth 2 --threads 2 --json", /Morphy/],
];

export async function faultsOfCommand(plywise: string, folder: string): Promise<string[]> {
  layOutInputs(folder, ` ${TRIALS.map(([args]) => args).join(" ")} `);
  const faults: string[] = [];
  for (const [args, prints] of TRIALS) {
    const { status, stdout, stderr } = await runProgram(plywise, args.split(" "), { folder });
    if (status !== 0 || !prints.test(stdout)) faults.push(`plywise ${args}: ${stderr || stdout}`);
  }
  return faults;
}

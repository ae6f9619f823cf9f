import { formatScore, search } from "@plywise/heuristic-eval";
import type { Command } from "commander";
import { addCommand, type CommonOptions, integer } from "../options";
import { formatTable, print, printJson } from "../output";
import { forEachPosition } from "../position-input";
import { loadWeights, weightsOption } from "./engine-weights";

interface SearchFlags extends CommonOptions {
  weights: string;
  plies?: number;
  time?: number;
  candidates?: number;
}

export function addSearchCommand(program: Command): void {
  addCommand(program, "search", "Find the best moves.", [
    'plywise search "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" --plies 8 --candidates 3',
  ])
    .argument("<fen...>", "a position, or - for a FEN a line on standard input")
    .option("--plies <n>", "the depth (default: 12, without another limit)", integer(1, 64))
    .option("--time <ms>", "the most milliseconds to take", integer(0))
    .option("--candidates <k>", "how many moves to give lines for", integer(1))
    .addOption(weightsOption("fitted"))
    .action(async (words: string[], flags: SearchFlags) => {
      const { plies, time: milliseconds, candidates } = flags;
      const weights = await loadWeights(flags.weights);
      return forEachPosition(words, flags, (position) => {
        const result = search(position, { weights, plies, milliseconds, candidates });
        const rows = result.candidates.map((each) => [
          each.san,
          formatScore(each),
          each.line.join(" "),
        ]);
        return flags.json ? printJson(result) : print(formatTable(["Move", "Score", "Line"], rows));
      });
    });
}

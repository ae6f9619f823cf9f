import { isPlywiseError } from "@plywise/core";
import {
  type Fit,
  fit,
  formatWeights,
  loadWeights,
  type PositionWithResult,
  parsePositionsWithResults,
} from "@plywise/heuristic-eval/node";
import type { Command } from "commander";
import { writeTextFile } from "../files";
import { addCommand, type CommonOptions, integer } from "../options";
import { formatNumber, formatTable, print, printJson } from "../output";
import { inputName, readText } from "../text-input";

interface FitFlags extends CommonOptions {
  out?: string;
  name?: string;
  from?: string;
  heldOut?: number;
  steps?: number;
}

async function readPositions(path: string): Promise<PositionWithResult[]> {
  try {
    return parsePositionsWithResults(await readText(path));
  } catch (error) {
    throw isPlywiseError(error) ? error.at({ file: inputName(path) }) : error;
  }
}

function describeFit({ positions, errors }: Fit): string[] {
  const rows = errors.map(({ weights, training, heldOut, k }) => [
    weights,
    training.toFixed(4),
    heldOut.toFixed(4),
    k.toFixed(5),
  ]);
  return [
    `Mean squared error on ${formatNumber(positions.training)} training positions and ${formatNumber(positions.heldOut)} held out:`,
    formatTable(["Weights", "Training", "Held out", "k"], rows),
  ];
}

async function runFit(paths: string[], flags: FitFlags): Promise<void> {
  const { name, steps, heldOut: heldOutPercent, out } = flags;
  const from = flags.from === undefined ? undefined : await loadWeights(flags.from);
  const files: PositionWithResult[][] = [];
  for (const path of paths) files.push(await readPositions(path));
  const result = fit(files.flat(), { name, from, heldOutPercent, steps });
  if (out !== undefined) await writeTextFile(out, formatWeights(result.weights));
  if (flags.json) return printJson(result);
  const saved = out === undefined ? "Add --out FILE to keep the weights." : `Saved to ${out}.`;
  return print(...describeFit(result), "", saved);
}

export function addFitCommand(program: Command): void {
  addCommand(program, "fit", "Tune the engine's weights to quiet positions with results.", [
    "plywise fit quiet-labeled.epd --out mine.json",
    "plywise fit positions.epd --from article --name article-tuned --out tuned.json",
  ])
    .argument("<files...>", 'a position and a result a line: EPD with c9 "1-0"; or FEN [0.5]')
    .option("--out <file>", "save the weights to this file")
    .option("--name <name>", "the name of the new weights (default: custom)")
    .option("--from <name-or-file>", "tune only the terms of these weights (default: all terms)")
    .option(
      "--held-out <percent>",
      "the part that fitting never sees (default: 20)",
      integer(1, 90),
    )
    .option("--steps <n>", "steps of gradient descent (default: 300)", integer(1))
    .action(runFit);
}

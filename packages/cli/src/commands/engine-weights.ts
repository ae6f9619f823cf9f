import { isPlywiseError, PlywiseError } from "@plywise/core";
import {
  builtInWeights,
  formatWeights,
  parseWeights,
  WEIGHTS_NAMES,
  type Weights,
  type WeightsName,
} from "@plywise/heuristic-eval";
import { type Command, Option } from "commander";
import { addCommand } from "../options";
import { print } from "../output";
import { inputName, readText } from "../text-input";

const NAMES = WEIGHTS_NAMES.join(", ");

export function weightsOption(fallback: WeightsName): Option {
  return new Option("--weights <name-or-file>", `${NAMES}, or a file of weights`).default(fallback);
}

export async function loadWeights(nameOrPath: string): Promise<Weights> {
  const name = WEIGHTS_NAMES.find((each) => each === nameOrPath);
  if (name) return builtInWeights(name);
  try {
    return parseWeights(await readText(nameOrPath));
  } catch (error) {
    if (!isPlywiseError(error)) throw error;
    const hint = error.code === "unreadable-file" ? `. The built-in weights are ${NAMES}` : "";
    const place = { file: inputName(nameOrPath) };
    throw new PlywiseError(error.code, error.reason + hint, { place });
  }
}

export function addWeightsCommand(program: Command): void {
  addCommand(program, "weights", "Print the engine's weights as a file to edit.", [
    "plywise weights article > mine.json",
  ])
    .argument("<name-or-file>", `${NAMES}, or a file to check`)
    .action(async (name: string) => print(formatWeights(await loadWeights(name)).trimEnd()));
}

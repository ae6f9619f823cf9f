import { WEIGHTS_NAMES, type WeightsName } from "@plywise/heuristic-eval";
import { Option } from "commander";

export const WEIGHTS_HELP = `${WEIGHTS_NAMES.join(", ")}, or a file of weights`;

export function weightsOption(fallback: WeightsName): Option {
  return new Option("--weights <name-or-file>", WEIGHTS_HELP).default(fallback);
}

import type { Command } from "commander";
import { addEvalCommand } from "./engine-eval";
import { addFitCommand } from "./engine-fit";
import { addSearchCommand } from "./engine-search";
import { addWeightsCommand } from "./engine-weights";

export function addEngineCommands(program: Command): void {
  addEvalCommand(program);
  addSearchCommand(program);
  addFitCommand(program);
  addWeightsCommand(program);
}

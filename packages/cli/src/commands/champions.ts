import type { Command } from "commander";

export function addChampionCommands(_program: Command): void {}

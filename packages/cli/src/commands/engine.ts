import type { Command } from "commander";

export function addEngineCommands(_program: Command): void {}

import type { Command } from "commander";

export function addEndgameCommands(_program: Command): void {}

import type { Command } from "commander";

export function addRandomGameCommands(_program: Command): void {}

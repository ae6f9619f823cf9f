import type { Command } from "commander";

export function addRarityCommands(_program: Command): void {}

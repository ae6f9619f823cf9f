import type { Command } from "commander";

export function addPgnCommand(_program: Command): void {}

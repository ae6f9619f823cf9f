import { MAX_EXACT_PLY } from "@plywise/random-sim/internal";
import { type ExactPly, exactProbabilities } from "@plywise/random-sim/node";
import type { Command } from "commander";
import { addLongRunOptions, type LongRunOptions, longRun } from "../../long-run";
import { addCommand, integer } from "../../options";
import { print, printJson } from "../../output";
import { addStartOptions, type StartOptions, startOf } from "./start";

interface ExactOptions extends LongRunOptions, StartOptions {
  ply: number;
}

function formatPly({ ply, numerator, denominator, decimal, factors, games }: ExactPly): string {
  if (games === "0") return `Mate at ply ${ply}: never`;
  const powers = factors.map(({ prime, power }) => (power > 1 ? `${prime}^${power}` : prime));
  return [
    `Mate at ply ${ply}: ${decimal}`,
    `  fraction     ${numerator}/${denominator}`,
    `  denominator  ${powers.join(" × ") || 1}`,
    `  games        ${BigInt(games).toLocaleString("en-US")}`,
  ].join("\n");
}

async function runExact(options: ExactOptions): Promise<void> {
  const start = startOf(options);
  const { ply } = options;
  const result = await longRun(options, (run) => exactProbabilities({ ply, start, ...run }));
  return options.json ? printJson(result) : print(result.byPly.map(formatPly).join("\n\n"));
}

export function addExactCommand(program: Command): void {
  const command = addCommand(
    program,
    "exact",
    "Compute the exact probability that a random game ends in mate at each ply.",
    ["plywise exact --ply 7", "plywise exact --ply 9 --checkpoint exact.checkpoint"],
  ).requiredOption(
    "--ply <n>",
    "the last ply; each costs about 20 times the one before",
    integer(1, MAX_EXACT_PLY),
  );
  addLongRunOptions(addStartOptions(command)).action(runExact);
}

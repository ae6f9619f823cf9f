import { isPlywiseError } from "@plywise/core";
import { type Command, InvalidArgumentError } from "commander";

/** What every command accepts. */
export interface CommonFlags {
  json?: boolean;
  threads?: number;
}

const MOST_THREADS = 1024;

/** Parses a whole number in a range. `1_000_000`, `1,000,000` and `1e6` are all a million. */
export function integer(
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const isNumeral = /^-?(\d+(\.\d+)?e\d+|\d+(_\d+)*|\d{1,3}(,\d{3})+)$/i.test(text);
    const value = isNumeral ? Number(text.replace(/[_,]/g, "")) : Number.NaN;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/**
 * A subcommand with the common options, whose help ends in examples. Every command takes
 * `--threads`, so that a script can pass it to all.
 */
export function addCommand(
  program: Command,
  name: string,
  description: string,
  examples: string[],
  { usesThreads }: { usesThreads?: boolean } = {},
): Command {
  const threadsHelp = usesThreads
    ? "the most threads to use (default: all cores)"
    : "accepted, but this command uses one thread";
  return program
    .command(name)
    .description(description)
    .option("--json", "print only JSON")
    .option("--threads <n>", threadsHelp, integer(1, MOST_THREADS))
    .addHelpText("after", ["\nExamples:", ...examples].join("\n  "));
}

/** Parses a repeatable `NAME=VALUE` flag into one record. */
export function assignment(
  text: string,
  earlier: Record<string, string> = {},
): Record<string, string> {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("It must be NAME=VALUE.");
  return { ...earlier, [name]: value };
}

/** An argument that a package refuses came from the flags. Any other error goes on as it is. */
export function failAsUsage(error: unknown, command: Command): never {
  if (isPlywiseError(error, "invalid-argument")) command.error(`error: ${error.reason}`);
  throw error;
}

/** Collects a repeatable flag's values. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

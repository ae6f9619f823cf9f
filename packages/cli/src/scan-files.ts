// What `find` and `rarity` share: one long run over the games of some files.
import type { NodeRunOptions } from "@plywise/batch/node";
import { fromFiles, type PgnPaths, type ReadingOptions } from "@plywise/pgn/node";
import type { Command } from "commander";
import { EXIT_FAILURE } from "./exit-codes";
import { type GameInputFlags, InputProblems } from "./game-input";
import { type LongRunFlags, longRun } from "./long-run";
import { failAsUsage } from "./options";

interface Scan<Counts> {
  run(files: PgnPaths, options: ReadingOptions & NodeRunOptions): Promise<Counts>;
  /** With those that were left out. */
  goodGames(counts: Counts): number;
}

/** Nothing if there was no good game, and then the reason has been given. */
export async function scanFiles<Counts extends { readonly skipped: number }>(
  paths: string[],
  flags: LongRunFlags & GameInputFlags,
  command: Command,
  { run, goodGames }: Scan<Counts>,
): Promise<Counts | undefined> {
  if (flags.checkpoint !== undefined && paths.includes("-"))
    command.error("error: --checkpoint needs files, since standard input cannot be read again");
  const problems = new InputProblems(flags);
  const counts = await longRun(flags, (options) =>
    run(fromFiles(paths), { ...problems.reading, ...options }),
  ).catch((error) => failAsUsage(error, command));
  // A resumed run does not report its earlier bad games again.
  problems.badGames = counts.skipped;
  if (flags.strict && counts.skipped > 0) process.exitCode = EXIT_FAILURE;
  return problems.finish(goodGames(counts)) ? counts : undefined;
}

import { isPlywiseError } from "@plywise/core";
import { formatGame, type GameCriteria, gameFilter, type PgnHeader, type Tags } from "@plywise/pgn";
import { type Command, InvalidArgumentError } from "commander";
import {
  addGameInputOptions,
  addRatingAndDateOptions,
  FILES_HELP,
  type GameInputFlags,
  readGameFiles,
} from "../game-input";
import { addCommand, assignment, type CommonFlags } from "../options";
import { printableLines, printJson, warn, write } from "../output";

interface PgnFlags extends CommonFlags, GameInputFlags, Omit<GameCriteria, "tags"> {
  tag?: Tags;
  comments: boolean;
  variations: boolean;
}

function addTag(text: string, tags: Tags = {}): Tags {
  const added = assignment(text, tags);
  if (Object.keys(added).length > Object.keys(tags).length) return added;
  throw new InvalidArgumentError("A tag can have only one value.");
}

function filterFrom(flags: PgnFlags, command: Command): (header: PgnHeader) => boolean {
  try {
    return gameFilter({ ...flags, tags: flags.tag });
  } catch (error) {
    if (!isPlywiseError(error, "invalid-argument")) throw error;
    return command.error(`error: --${error.reason}`);
  }
}

async function printGames(paths: string[], flags: PgnFlags, command: Command): Promise<void> {
  const { json, comments, variations } = flags;
  const wanted = { filter: filterFrom(flags, command), comments: comments && !json, variations };
  let printed = 0;
  for await (const game of readGameFiles(paths, flags, wanted)) {
    printed++;
    if (json) {
      const sans = game.moves.map(({ san }) => san);
      await printJson({ tags: game.tags, sans, finalFen: game.end.toFen() });
    } else {
      // The writer lets no control character through. A file keeps its marks of direction.
      await write(process.stdout.isTTY ? printableLines(formatGame(game)) : formatGame(game));
    }
  }
  if (printed === 0 && !process.exitCode) warn("plywise: no game fits the filters");
}

export function addPgnCommand(program: Command): void {
  const command = addCommand(
    program,
    "pgn",
    "Check, clean and filter games, and write them as standard PGN.",
    [
      "plywise pgn messy.pgn > clean.pgn",
      "plywise pgn games/ --player Fischer --since 1970 --tag 'ECO=B*'",
      "plywise pgn lichess.pgn.zst --min-rating 2400 --json",
    ],
  );
  addGameInputOptions(command)
    .argument("<files...>", FILES_HELP)
    .option("--player <name>", "only games of this player; whole words of the name are enough")
    .option("--white <name>", "only games of this player as White")
    .option("--black <name>", "only games of this player as Black");
  addRatingAndDateOptions(command)
    .option("--result <result>", "only games that ended 1-0, 0-1, 1/2-1/2 or *")
    .option("--tag <name=value>", "only games with this tag; * is any text (repeatable)", addTag)
    .option("--no-comments", "leave out comments, clocks and evaluations")
    .option("--no-variations", "leave out variations")
    .action(printGames);
}

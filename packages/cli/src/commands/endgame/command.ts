import { ENDINGS, endingOf, endingStatistics, parseEnding } from "@plywise/krk-tablebase";
import { type Command, Option } from "commander";
import { addGameInputOptions, FILES_HELP, type GameInputOptions } from "../../game-input";
import { addCommand, type CommonOptions } from "../../options";
import { printJson } from "../../output";
import { forEachPosition } from "../../position-input";
import { printPosition } from "./position";
import { reviewFiles } from "./review";
import { printStatistics } from "./statistics";
import { createTableLoader, type TableLoader } from "./table-loader";

interface EndgameOptions extends CommonOptions, GameInputOptions {
  review?: boolean;
  stats?: boolean;
  cache: boolean;
}

async function describeEndings(
  names: string[],
  { json }: EndgameOptions,
  load: TableLoader,
): Promise<void> {
  const endings = names.length > 0 ? names.map((name) => parseEnding(name)) : ENDINGS;
  await load(endings);
  const statistics = endings.map((ending) => endingStatistics(ending));
  if (!json) return printStatistics(statistics, names.length > 0);
  for (const ofEnding of statistics) await printJson(ofEnding);
}

export function addEndgameCommands(program: Command): void {
  const endgame = addCommand(
    program,
    "endgame",
    "Give perfect play in endings of up to four men.",
    [
      'plywise endgame "8/8/2R5/3k4/8/8/8/1K6 w - - 0 1"',
      "plywise endgame - --json < positions.txt",
      "plywise endgame --stats KRK KQKR",
      "plywise endgame --review games.pgn",
    ],
  )
    .argument(
      "[input...]",
      "a position, or - for a FEN a line on standard input; or endings, or files",
    )
    .option("--stats", "count the positions of the endings named (default: all 35, in brief)")
    .addOption(
      new Option("--review", `find faulty endgame moves in ${FILES_HELP}`).conflicts("stats"),
    )
    .option("--no-cache", "neither read nor write tables in the cache folder");
  addGameInputOptions(endgame).action(
    (words: string[], options: EndgameOptions, command: Command) => {
      const load = createTableLoader(options.cache);
      if (options.stats) return describeEndings(words, options, load);
      if (words.length === 0) return command.error("error: give a FEN, --stats or --review FILE");
      if (options.review) return reviewFiles(words, options, load);
      return forEachPosition(words, options, async (position) => {
        await load([endingOf(position)]);
        await printPosition(position, options.json);
      });
    },
  );
}

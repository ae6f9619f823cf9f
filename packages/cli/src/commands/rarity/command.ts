import { type RarityAnswer, rarityTable, rarityText, verdictsText } from "@plywise/report/rarity";
import {
  countCategories,
  countMatching,
  countNotations,
  decideNotations,
  mergeCounts,
  parseCounts,
  type RarityCounts,
  type RarityFilter,
  rarityReport,
} from "@plywise/san-rarity/node";
import { type Command, Option } from "commander";
import { addFilterOptions, criteriaOf, type FilterFlags } from "../../filter-flags";
import { addGameInputOptions, FILES_HELP, type GameInputFlags } from "../../game-input";
import { addLongRunOptions, type LongRunFlags } from "../../long-run";
import { addCommand, integer } from "../../options";
import { print, printJson, warn } from "../../output";
import {
  addReportOptions,
  type ReportFlags,
  type ReportForms,
  writeReports,
} from "../../report-files";
import { scanFiles } from "../../scan-files";
import { parseFile } from "../../text-input";
import { addNotationsCommand } from "./notations";
import { parseQuery, type Query } from "./query";

interface RarityFlags extends LongRunFlags, GameInputFlags, FilterFlags, ReportFlags {
  bothSides?: boolean;
  asWritten?: boolean;
  includeSetups?: boolean;
  counts?: string[];
  baseline?: string;
  query?: Query;
  top?: number;
}

/** What `--counts` and `--baseline` call the counts that come with the package. */
const LICHESS = "lichess";

const FORMS: ReportForms<RarityAnswer> = {
  table: rarityTable,
  page: async (...args) => (await import("@plywise/report/rarity/page")).rarityPage(...args),
};

async function readCounts(path: string): Promise<RarityCounts> {
  if (path === LICHESS) return (await import("@plywise/san-rarity/lichess")).LICHESS_COUNTS;
  return parseFile(path, parseCounts);
}

function filterOf(flags: RarityFlags, command: Command): RarityFilter {
  return { ...criteriaOf(flags, command), bothSides: flags.bothSides };
}

async function countFiles(
  paths: string[],
  flags: RarityFlags,
  command: Command,
): Promise<RarityCounts | undefined> {
  const { asWritten, includeSetups } = flags;
  const counting = { asWritten, includeSetups, filter: filterOf(flags, command) };
  const counts = await scanFiles(paths, flags, command, {
    run: (files, options) => countNotations(files, { ...counting, ...options }),
    goodGames: ({ games, setups, filtered }) => games + setups + filtered,
  });
  if (counts?.games === 0) warn("plywise: every game was left out, as a set-up or by the filters");
  return counts;
}

function checkUsage(paths: string[], flags: RarityFlags, command: Command): void {
  if (flags.bothSides && flags.player === undefined) {
    command.error("error: --both-sides needs --player");
  }
  if (paths.length > 0) return;
  if (!flags.counts) command.error("error: give PGN files, or --counts FILE");
  const { asWritten, includeSetups } = flags;
  const forGames = [asWritten, includeSetups, ...Object.values(filterOf(flags, command))];
  if (forGames.some((value) => value !== undefined)) {
    command.error("error: filters and ways of counting need PGN files; saved counts have no games");
  }
}

async function answer(paths: string[], flags: RarityFlags, command: Command): Promise<void> {
  checkUsage(paths, flags, command);
  const { baseline: baselinePath = LICHESS, top } = flags;
  const { traits: query, san } = flags.query ?? {};
  // A bad file of counts should show before a long scan, not after it.
  const baseline = await readCounts(baselinePath);
  let counts: RarityCounts | undefined;
  const add = (more: RarityCounts): RarityCounts => (counts ? mergeCounts([counts, more]) : more);
  for (const path of flags.counts ?? []) counts = add(await readCounts(path));
  if (paths.length > 0) {
    const scanned = await countFiles(paths, flags, command);
    counts = scanned && add(scanned);
  }
  if (!counts) return;

  const report = rarityReport(counts, { baseline, query, top });
  const matching = query && countMatching(counts, query);
  const baselineName = baselinePath === LICHESS ? "Lichess" : "Baseline";
  const found = { counts, baseline, baselineName, report, query };
  const unplayed = matching === 0 && san !== undefined && verdictsText(decideNotations([san]));
  if (flags.json)
    await printJson({ ...counts, categories: countCategories(counts), matching, report });
  else await print(rarityText(found), unplayed);
  await writeReports(flags, FORMS, found);
}

export function addRarityCommands(program: Command): void {
  const command = addCommand(
    program,
    "rarity",
    "Count every notation, and find the rarest moves.",
    [
      "plywise rarity my-games.pgn --player my_name --html report.html",
      "plywise rarity lichess_2021-10.pgn.zst --checkpoint october --json > october.json",
      "plywise rarity --counts october.json november.json",
      "plywise rarity --counts lichess --query role=knight/bishop,disambiguation=double,mate",
      "plywise rarity --counts lichess --query 'Bf1g2#'",
    ],
    { usesThreads: true },
  );
  addLongRunOptions(addGameInputOptions(command))
    .argument("[files...]", FILES_HELP)
    .option("--as-written", "count the text of each move, without replay")
    .option("--include-setups", "also count games from a set-up or a Chess960 start");
  const player = "only this player's own moves; whole words of the name are enough";
  addFilterOptions(command, new Option("--player <name>", player))
    .option("--both-sides", "with --player, the opponents' moves too")
    .option("--counts <files...>", `add counts saved with --json, or "${LICHESS}" for the study's`)
    .option("--baseline <file>", `the counts to compare with (default: "${LICHESS}")`)
    .option(
      "--query <traits>",
      "count and rank only such moves, or one notation; see the examples",
      parseQuery,
    )
    .option("--top <n>", "how many notations each ranking lists (default: 10)", integer(1));
  addReportOptions(command, "each notation played").action(answer);
  addNotationsCommand(program);
}

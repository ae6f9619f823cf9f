import { MOTIF_NAMES, type MotifName } from "@plywise/heuristic-eval";
import { formatPlayedGame } from "@plywise/pgn/internal/write";
import {
  countGames,
  type GameCounts,
  GROUPINGS,
  type Grouping,
  type Hit,
} from "@plywise/query/node";
import { findTable, findText } from "@plywise/report/query";
import { type Command, Option } from "commander";
import { addFilterOptions } from "../../filter-flags";
import { addGameInputOptions, FILES_HELP, type GameInputFlags } from "../../game-input";
import { addLongRunOptions, type LongRunFlags } from "../../long-run";
import { addCommand } from "../../options";
import {
  formatJson,
  print,
  printableLines,
  printJson,
  showStatus,
  warn,
  write,
} from "../../output";
import { addCsvOption, writeReports } from "../../report-files";
import { scanFiles } from "../../scan-files";
import { KeptHits } from "./kept-hits";
import { withMotif } from "./motif";
import { addQueryOptions, type QueryFlags, queryOf } from "./query-flags";

interface FindFlags extends LongRunFlags, GameInputFlags, QueryFlags {
  count?: boolean;
  by?: Grouping;
  csv?: string;
  motif?: MotifName;
}

const MARK = "Hit";

function markedPgn({ game, ply }: Hit): string {
  const marked = <T extends { comments: readonly string[] }>(owner: T): T => ({
    ...owner,
    comments: [...owner.comments, MARK],
  });
  const moves = game.moves.map((move, index) => (index === ply - 1 ? marked(move) : move));
  return formatPlayedGame(ply === 0 ? marked(game) : { ...game, moves });
}

function jsonLine({ game: { tags, moves, place }, ply, position }: Hit): string {
  const move = moves[ply]?.san ?? null;
  return formatJson({ tags, ply, fen: position.toFen(), move, place });
}

function show(text: string): Promise<void> {
  if (!process.stdout.isTTY) return write(text);
  showStatus("");
  return write(printableLines(text));
}

async function find(paths: string[], flags: FindFlags, command: Command): Promise<void> {
  const { by, json, strict, checkpoint } = flags;
  const asked = await queryOf(flags, command);
  const [query, sifting] = flags.motif ? await withMotif(asked, flags.motif) : [asked];
  const isCounting = flags.count || by !== undefined || flags.csv !== undefined;
  const textOf = json ? jsonLine : markedPgn;
  let kept: KeptHits | undefined;
  const onHit = (hit: Hit, index: number): unknown =>
    kept ? kept.add(index, textOf(hit)) : show(textOf(hit));

  const search = { ...sifting, by, strict, onHit: isCounting ? undefined : onHit };
  const counts = await scanFiles(paths, flags, command, {
    run(files, options): Promise<GameCounts> {
      if (!isCounting && checkpoint) kept = new KeptHits(checkpoint, json ? "json" : "pgn");
      return countGames(files, query, { ...search, ...options });
    },
    goodGames: ({ games }) => games,
  });
  if (!counts) return;
  for await (const text of kept?.texts(counts.hits) ?? []) await show(text);
  if (!isCounting) return counts.hits === 0 ? warn("plywise: no game fits") : undefined;
  await (json ? printJson(counts) : print(findText({ counts, by })));
  await writeReports(flags, { table: findTable }, { counts, by });
}

export function addFindCommand(program: Command): void {
  const command = addCommand(
    program,
    "find",
    "Find the games with a position, material, a move or a motif, and write or count them.",
    [
      'plywise find games.pgn --line "1. e4 c5" --by move',
      "plywise find games.pgn --material KRPKR --held-for 6 --either-color > endings.pgn",
      'plywise find games.pgn --pieces "kg8 ph7" --move Bxh7+ --count',
      "plywise find lichess.pgn.zst --motif smotheredMate --by rating",
    ],
    { usesThreads: true },
  );
  addLongRunOptions(addGameInputOptions(command))
    .argument("<files...>", FILES_HELP)
    .option("--count", "count the games, with White's score, in place of writing them")
    .addOption(
      new Option("--by <field>", "count them by this; move is the next one").choices(GROUPINGS),
    );
  addCsvOption(command, "each group that is counted");
  const motif = "the side to move plays this after a hit, or else in the game's last moves";
  addQueryOptions(command).addOption(new Option("--motif <name>", motif).choices(MOTIF_NAMES));
  addFilterOptions(command).action(find);
}

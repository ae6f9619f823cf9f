// Which games are new, what they lack, and the job that searches it.
import { type Job, type RunOptions, runJob } from "@plywise/batch";
import { RUN_OPTIONS } from "@plywise/batch/internal/options";
import { COLORS, type Place, PlywiseError } from "@plywise/core";
import { pickOptions } from "@plywise/core/internal/checks";
import { quote } from "@plywise/core/internal/text";
import { type AnalysedGame, type Analysis, analysisOf, type GameList } from "./analysis";
import { type Coverage, countLack, describeLack, noLack } from "./coverage";
import { describeWork, expectedChecks } from "./estimate";
import { writtenName } from "./game-facts";
import { GameSet } from "./game-set";
import { entriesOf, type GameStore, inMemory } from "./game-store";
import { type Correction, type Update, updateGames } from "./merge";
import type { AnalysisOptions } from "./options";
import { type AnalysisSettings, checkSameSettings, type Engines } from "./settings";
import type { AnalysisTask, Searched, Shard } from "./task";

/** Takes each game that is new, corrected or has gained searches, in order. */
export interface AnalysisWriter {
  append(line: AnalysedGame | Correction): void;
  close(): void;
}

/** How a run searches, and where it keeps the results. */
export interface Setup {
  readonly options: AnalysisOptions & RunOptions;
  readonly task: AnalysisTask;
  readonly settings: AnalysisSettings;
  /** How many cores search, where that is known. */
  readonly cores?: number | undefined;
  /** The games of a file, in place of `previous`. */
  readonly stored?: GameSet | undefined;
  /** By default games are kept in memory. */
  readonly newStore?: (() => GameStore) | undefined;
  /** Called before the first search, if there is anything to add. */
  readonly openWriter?: (() => Promise<AnalysisWriter>) | undefined;
}

/** What a run searches. A `givenIndex` is one in `games`, or -1 for a stored game that is not among them. */
export interface Work {
  /** Without duplicates. */
  readonly games: GameStore;
  /** It is told all games, the stored ones too. */
  coverageAmong(games: GameList): (game: AnalysedGame, givenIndex: number) => Coverage;
  placeOf(givenIndex: number): Place | undefined;
}

/** The games that lack a search, by their indices, and the job's shards for them. */
interface Plan {
  readonly lacking: readonly number[];
  shards(): Iterable<Shard>;
}

const NOTHING_TO_SEARCH: Plan = { lacking: [], shards: () => [] };

function badGame(game: AnalysedGame, failure: string, place?: Place): PlywiseError {
  const players = COLORS.map((color) => quote(writtenName(game, color))).join(" against ");
  return new PlywiseError("unsearchable-position", `${players}: ${failure}`, { place });
}

/** It also tells the user what is to come. */
function planSearches(
  { games, known, givenAs }: Update,
  work: Work,
  engines: Engines,
  { options: { onNotice }, cores }: Setup,
): Plan {
  const coverageFor = work.coverageAmong(games);
  const [lack, lacking] = [noLack(), [] as number[]];
  let [positions, checks] = [0, 0];
  for (const [index, game] of entriesOf(games)) {
    const coverage = coverageFor(game, givenAs(index));
    const unfinished = countLack(game, coverage, lack);
    if (unfinished > 0) lacking.push(index);
    positions += unfinished;
    checks += expectedChecks(game, coverage);
  }
  const [first] = lacking;
  if (first === undefined) return NOTHING_TO_SEARCH;
  if (known > 0) {
    const message = `the analysis has ${describeLack(lack)}; searching only those`;
    onNotice?.({ code: "searching", message });
  }
  const { secondLines } = coverageFor(games.at(first), givenAs(first));
  const size = { positions, games: lacking.length, lack, checks, secondLines };
  onNotice?.({ code: "estimate", message: describeWork(size, engines, cores) });
  return {
    lacking,
    *shards(): Generator<Shard> {
      for (const index of lacking) {
        const game = games.at(index);
        yield {
          ...engines,
          coverage: coverageFor(game, givenAs(index)),
          game: { ...game, tags: {} },
        };
      }
    },
  };
}

function without(indices: Set<number>, games: GameList, kept: GameStore): GameStore {
  for (const [index, game] of entriesOf(games))
    if (!indices.has(index)) kept.put(kept.length, game);
  return kept;
}

export async function searchWhatLacks(work: Work, setup: Setup): Promise<Analysis<GameList>> {
  const { options, task, settings, newStore = inMemory } = setup;
  const { previous, onNotice, onBadGame } = options;
  if (previous) checkSameSettings("the analysis", previous.settings, settings);
  const update = updateGames(
    setup.stored ?? new GameSet(previous?.games, newStore()),
    work.games,
    newStore(),
  );
  const { games, known, corrected } = update;
  if (corrected > 0) {
    const message = `the games given correct ${corrected} of those in the analysis`;
    onNotice?.({ code: "corrected", message });
  }
  const { lacking, shards } =
    settings.source === "engine" ? planSearches(update, work, settings, setup) : NOTHING_TO_SEARCH;

  const hasNews = games.length > known || corrected + lacking.length > 0;
  const writer = hasNews ? await setup.openWriter?.() : undefined;
  const failed = new Set<number>();
  /** New games that need no search are written as their turn comes, so that the file has the order given. */
  let unwritten = known;
  function writeUpTo(index: number): void {
    for (; writer && unwritten < index; unwritten++) writer.append(games.at(unwritten));
  }

  function finish(index: number, searched: Searched): void {
    writeUpTo(index);
    if (unwritten === index) unwritten++;
    const game = games.at(index);
    if ("failure" in searched) {
      const error = badGame(game, searched.failure, work.placeOf(update.givenAs(index)));
      if (!onBadGame) throw error;
      onBadGame(error);
      failed.add(index);
    } else {
      games.put(index, { ...game, ...searched });
      writer?.append({ ...game, ...searched });
    }
  }

  const job: Job<Shard, Searched, number> = {
    ...{ task, shards, identity: {} },
    initial: () => 0,
    merge(done, searched): number {
      finish(lacking[done] as number, searched);
      return done + 1;
    },
    progress: { unit: "games", total: lacking.length, done: (done) => done },
  };
  try {
    for (const correction of update.corrections()) writer?.append(correction);
    if (lacking.length > 0) await runJob(job, pickOptions(options, RUN_OPTIONS));
    writeUpTo(games.length);
  } finally {
    writer?.close();
  }
  return analysisOf(settings, failed.size > 0 ? without(failed, games, newStore()) : games);
}

// A review from start to end: the player's games, the searches that they lack, and the report.
import { PlywiseError } from "@plywise/core";
import { checkOptions, type OptionChecks, oneOf, pickOptions } from "@plywise/core/internal/checks";
import type { GameCriteria } from "@plywise/pgn";
import { CRITERIA } from "@plywise/pgn/internal/filter";
import * as v from "valibot";
import { type Analysis, withArray } from "../analysis/analysis";
import { coverageOf } from "../analysis/coverage";
import { lineOf } from "../analysis/game-facts";
import { GameSet } from "../analysis/game-set";
import { inMemory } from "../analysis/game-store";
import { ANALYSIS_OPTIONS, type AnalysisOptions, engineSettingsFor } from "../analysis/options";
import type { GameSource } from "../analysis/records";
import { type Setup, searchWhatLacks, type Work } from "../analysis/search-lacking";
import { type AnalysisSettings, describeSettings } from "../analysis/settings";
import { builtInAnalysisTask } from "../analysis/task";
import { BUILT_IN } from "../engines/built-in-engine";
import type { Figures } from "../metrics/figures";
import { METHODS } from "../metrics/method";
import { validate } from "../validation";
import { type Advice, adviceFrom, summaryOf } from "./advice";
import {
  countBy,
  countMotifs,
  figuresOfGames,
  type MistakeGroup,
  type MotifCount,
  placeMoves,
} from "./groups";
import { type Mistake, mistakesIn } from "./mistakes";
import { movesToSearch, type OwnGame, readOwnGames } from "./own-games";
import { annotatedCopies, puzzleFrom } from "./pgn";
import { type JudgedGame, judgeOwnGame } from "./verdicts";

/** Whom to review, in which games, and how deep to search. */
export interface ReviewOptions
  extends Omit<GameCriteria, "player">,
    Omit<AnalysisOptions, "method" | "verifyFrom" | "metricOptions"> {
  /** Any spelling or the surname, or several names of one person. By default the one in every game. */
  readonly player?: string | readonly string[] | undefined;
  /** The main entry has only the built-in engine. */
  readonly engine?: string | undefined;
}

/** What a review finds. It is JSON-safe. */
export interface ReviewReport {
  /** How many blunders the player made, and what to work on first. */
  readonly sentence: string;
  readonly player: string;
  readonly games: number;
  /** Those that evaluations of their own score, at least in part. */
  readonly gamesWithEvaluations: number;
  /** The engine that scored the others, and the verifier that checked each bad move. */
  readonly settings: AnalysisSettings;
  /** By the method `lichess`. */
  readonly figures: Figures;
  /** The moves that seemed bad until they were checked, and are not blamed. */
  readonly cleared: number;
  /** At most three things, the weightiest first. */
  readonly advice: readonly Advice[];
  /** In the order of play. */
  readonly mistakes: readonly Mistake[];
  readonly byMotif: readonly MotifCount[];
  readonly byPhase: readonly MistakeGroup[];
  /** By the share of the starting time that was left. Moves without a clock are in none. */
  readonly byClock: readonly MistakeGroup[];
  /** Whole games, by the opening's family and the player's side. */
  readonly byOpening: readonly MistakeGroup[];
}

/** A report, and what there is to save beside it. */
export interface PlayerReview extends ReviewReport {
  /** Each game as PGN, with its notes kept. */
  readonly annotatedGames: readonly string[];
  /** Each mistake that has a `solution`, as PGN. */
  readonly puzzles: readonly string[];
  /** Give it as `previous`, and the same games need no search. */
  readonly analysis: Analysis;
}

const { method, verifyFrom, metricOptions, ...SEARCH_OPTIONS } = ANALYSIS_OPTIONS;

export const REVIEW_OPTIONS: OptionChecks<ReviewOptions> = {
  ...CRITERIA,
  ...SEARCH_OPTIONS,
  player: (_, names) => validate(v.array(v.string()), [names].flat(), "the player"),
  engine: oneOf(["builtin"]),
};

async function search(
  owned: readonly OwnGame[],
  setup: Setup,
): Promise<{ analysis: Analysis; judged: JudgedGame[] }> {
  const asked = owned.map(movesToSearch);
  const coverage = coverageOf(METHODS.lichess);
  const games = inMemory();
  // An analysis holds the scores of its engine alone.
  for (const [index, { game }] of owned.entries()) games.put(index, { ...game, moves: [] });
  const work: Work = {
    games,
    coverageAmong: () => (_, index) => ({ ...coverage, asked: asked[index] ?? [] }),
    placeOf: (index) => owned[index]?.copies[0]?.place,
  };
  const analysis = withArray(await searchWhatLacks(work, setup));
  const set = new GameSet(analysis.games);
  const judged = owned.flatMap((own) => {
    const index = set.indexOf(own.game);
    return index < 0 ? [] : judgeOwnGame(own, set.games.at(index));
  });
  return { analysis, judged };
}

export async function runReview(
  games: GameSource,
  { player = [], ...options }: ReviewOptions,
  setup: Setup,
): Promise<PlayerReview> {
  const { settings } = setup;
  if (settings.source === "comments") {
    const reason =
      "a review reads the games' evaluations by itself, and needs an engine for the lines; it cannot add to an analysis from comments";
    throw new PlywiseError("settings-mismatch", reason);
  }
  const criteria = pickOptions<GameCriteria>(options, CRITERIA);
  const owned = await readOwnGames(games, [player].flat(), criteria, options.signal);
  const engines = describeSettings(settings);
  options.onNotice?.({ code: "source", message: `searches by ${engines}` });
  const { analysis, judged } = await search(owned, setup);

  // The names are large, so only a review loads them.
  const { openingOf } = await import("@plywise/query/openings");
  const placed = judged.flatMap((own) => placeMoves(own, openingOf(lineOf(own.game))?.family));
  const found = judged.map(mistakesIn);
  const mistakes = found.flat();
  const name = owned[0]?.player as string;
  const [figures, advice] = [figuresOfGames(judged), adviceFrom(mistakes, placed)];
  return {
    sentence: summaryOf(name, figures, advice),
    player: name,
    games: judged.length,
    gamesWithEvaluations: judged.filter(({ game }) => game.moves.length > 0).length,
    settings,
    figures,
    cleared: judged.reduce((sum, { cleared }) => sum + cleared, 0),
    advice,
    mistakes,
    byMotif: countMotifs(mistakes),
    byPhase: countBy("phase", placed),
    byClock: countBy("clock", placed),
    byOpening: countBy("opening", placed),
    annotatedGames: judged.flatMap((own, index) =>
      annotatedCopies(own, found[index] ?? [], `review with ${engines}`),
    ),
    puzzles: mistakes.flatMap(puzzleFrom),
    analysis,
  };
}

/**
 * Finds one player's bad moves, says why each is bad and what to work on, and makes puzzles of them.
 * The games' own evaluations are used where they have them, and else the built-in engine's.
 * `@plywise/champion-metrics/node` adds UCI engines, threads and a file.
 *
 * @throws `no-games`, `unknown-player`, `settings-mismatch` when `previous` was made otherwise, or `aborted`
 * @example
 * ```ts
 * const game = { tags: { White: "Me" }, moves: ["f3", "e5", "g4", "Qh4#"] };
 * const { mistakes } = await reviewPlayer([game], { player: "Me", depth: 4 });
 * console.log(mistakes.at(-1)?.move); // g4
 * ```
 */
export async function reviewPlayer(
  games: GameSource,
  options: ReviewOptions = {},
): Promise<PlayerReview> {
  const settings = engineSettingsFor(checkOptions(options, REVIEW_OPTIONS), BUILT_IN, BUILT_IN);
  return runReview(games, options, { options, task: builtInAnalysisTask, settings });
}

import { analyse, rankPlayers, reviewPlayer } from "@plywise/champion-metrics";
import { evaluate, explainMove, findMotifs, search } from "@plywise/heuristic-eval";
import * as tablebase from "@plywise/krk-tablebase";
import { Position } from "@plywise/movegen";
import { parseGames } from "@plywise/pgn";
import { countGames } from "@plywise/query";
import { tabulate } from "@plywise/query/table";
import { exactProbabilities, replayGame, simulate } from "@plywise/random-sim";
import { countNotations, decideNotations, rarityReport } from "@plywise/san-rarity";
import { argumentsThatTakeAnyKey, faultsOfUntypedCalls } from "@plywise/tooling/untyped-calls";
import { expect, test } from "vitest";
import manifest from "../package.json";

const fen = "k7/8/1K6/8/8/8/8/7R w - - 0 1";
const PGN = '[White "A"]\n[Black "B"]\n\n1. f3 e5 2. g4 Qh4# 0-1';
const TABLE = { head: ["a"], rows: [[1]] };
const PAGE = { title: "Title", remarks: ["A line"] };

/** Good arguments for the text, the table and the page of one kind of result. */
const formsOf = (name, result) => ({
  [`${name}Text`]: [result],
  [`${name}Table`]: [result],
  [`${name}Page`]: [result, PAGE],
});

const GOOD = {
  index: () => ({
    boardSvg: [
      fen,
      {
        ...{ orientation: "black", check: true, coordinates: true, size: 100, label: "A board" },
        lastMove: { from: "b8", to: "a8" },
        arrows: [{ from: "h1", to: "h8", color: "green" }],
        marks: [{ square: "a8", color: "red" }],
      },
    ],
  }),
  text: () => ({
    formatText: [["A line", TABLE]],
    formatNumber: [1, 2],
    counted: [2, "game"],
    numberedMove: [{ moveNumber: 1, color: "white", san: "e4" }],
  }),
  csv: () => ({
    formatCsv: [TABLE, { head: true }],
    streamCsv: () => [Object.create(tabulate([]))],
  }),
  query: async () => formsOf("find", { counts: await countGames(PGN, {}), by: "year" }),
  async champions() {
    const ranking = rankPlayers(await analyse(parseGames(PGN), { depth: 1 }));
    return { ...formsOf("champions", ranking), championsText: [ranking, { top: 1 }] };
  },
  async review() {
    const report = await reviewPlayer(parseGames(PGN), { player: "A", depth: 2 });
    const mistake = [report.mistakes.at(-1)];
    return {
      ...formsOf("playerReview", report),
      playerReviewText: [report, { top: 1 }],
      markedMove: mistake,
      mistakeArrows: mistake,
    };
  },
  endgame() {
    const { probe, rankMoves, bestLine, endingStatistics, reviewEndgame } = tablebase;
    const [game] = parseGames(`[FEN "${fen}"]\n\n1. Rh7 *`);
    const review = { place: game.place, tags: game.tags, result: "*", ...reviewEndgame(game) };
    return {
      ...formsOf("position", {
        fen,
        verdict: probe(fen),
        moves: rankMoves(fen),
        line: bestLine(fen),
      }),
      ...formsOf("statistics", endingStatistics("KRK")),
      ...formsOf("review", review),
      histogramText: [endingStatistics("KRK")],
      countJudgements: [review],
      hasFault: [review],
      hasThrownResult: [review],
      reviewTotalsText: [{ games: 1, reviewed: 1, moves: { best: 1 } }],
    };
  },
  engine: () => ({
    ...formsOf("evaluation", { fen, ...evaluate(fen) }),
    ...formsOf("move", { fen, ...explainMove(Position.fromFen(fen), "Rh7") }),
    ...formsOf("explanation", { fen, sentence: "Mate.", motifs: findMotifs(fen, ["Rh8"]) }),
    ...formsOf("search", { fen, ...search(fen, { plies: 2 }) }),
    fitText: [{ positions: { training: 1, heldOut: 1 }, errors: [] }],
  }),
  async rarity() {
    const counts = await countNotations(PGN);
    const report = rarityReport(counts, { baseline: counts });
    const census = [decideNotations(["e4"])];
    const answer = { counts, baseline: counts, baselineName: "Club", report };
    return { ...formsOf("rarity", answer), censusText: census, verdictsText: census };
  },
  async simulate() {
    const run = await simulate({ games: 1, firstGame: 6226 });
    const viewed = [run, { view: "material" }];
    return {
      ...formsOf("exact", await exactProbabilities({ ply: 4 })),
      ...{ simulationData: viewed, simulationText: viewed, simulationTable: viewed },
      simulationPage: [run, PAGE],
      gameData: [replayGame({ game: 6226 })],
    };
  },
};

/** One guard covers all that lies deep in a result, and a page takes long to draw. */
const DEEP_IN_A_RESULT = /Page\(0\.|^(?!format)\w+\(0\.\w+\./;

const ENTRIES = Object.values(manifest.exports).flatMap(
  (target) => target.default?.slice(7, -3) ?? [],
);

test.each(ENTRIES)(
  "%s gives a result or our own error, and refuses unknown options",
  async (entry) => {
    const exported = await import(/* @vite-ignore */ `./${entry}.ts`);
    const all = Object.entries(await GOOD[entry.split("/")[0]]());
    const good = Object.fromEntries(all.filter(([name]) => name in exported));
    expect(await faultsOfUntypedCalls(exported, good, DEEP_IN_A_RESULT)).toEqual([]);
    // The first argument is data.
    const lenient = await argumentsThatTakeAnyKey(exported, good);
    expect(lenient.filter((call) => !call.endsWith("(0)"))).toEqual([]);
  },
);

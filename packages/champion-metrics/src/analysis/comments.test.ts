import { readFileSync } from "node:fs";
import { parseGames } from "@plywise/pgn";
import { needCorpus } from "@plywise/tooling/testing";
import { expect, test } from "vitest";
import { analyse, annotateGames, MATE_SCORE, mergeAnalyses, rankPlayers } from "../index";

const fromComments = (pgn) => analyse(parseGames(pgn), { engine: "comments" });
const FOOLS_MATE =
  '[White "A"]\n[Black "B"]\n\n1. f3 {[%eval -0.6]} e5 {[%eval -0.5]} 2. g4 {[%eval #-1]} Qh4# 0-1';

test("a move's scores are the comments before and after it, for its player", async () => {
  const { games } = await fromComments(FOOLS_MATE);
  expect(games[0].moves).toEqual([
    { ply: 0, bestScore: 15, playedScore: -60 },
    { ply: 1, bestScore: 60, playedScore: 50 },
    { ply: 2, bestScore: -50, playedScore: 1 - MATE_SCORE },
    { ply: 3, bestScore: MATE_SCORE - 1, playedScore: MATE_SCORE - 1 },
  ]);
});

test("a move with a comment missing on either side is left out", async () => {
  const { games } = await fromComments(
    "1. e4 {[%eval 0.3]} e5 2. Nf3 {[%eval 0.2]} Nc6 {[%eval 0.1]} *",
  );
  expect(games[0].moves.map(({ ply }) => ply)).toEqual([0, 3]);
});

test("what comments cannot tell is null", async () => {
  const { players } = rankPlayers(await fromComments(FOOLS_MATE), {
    method: { firstMove: 1 },
    players: ["A"],
  });
  expect(players).toMatchObject([
    {
      moves: 2,
      blunders: 1,
      averageError: 75,
      complexity: null,
      percentBetter: null,
      pointsPercent: 0,
    },
  ]);
});

test("annotated games read back with the same scores, and the blunder marked", async () => {
  const analysis = await fromComments(FOOLS_MATE);
  const pgn = annotateGames(analysis, { method: "lichess" }).join("");
  expect([...parseGames(pgn)][0].moves.map(({ nags }) => nags)).toEqual([[6], [], [4], []]);
  expect((await fromComments(pgn)).games[0].moves).toEqual(analysis.games[0].moves);
});

test("analyses merge, unless their settings differ", async () => {
  const [one, other] = [
    await fromComments(FOOLS_MATE),
    await fromComments(`${FOOLS_MATE}\n\n1. e4 *`),
  ];
  expect(mergeAnalyses([one, other])).toEqual(other);
  const byEngine = await analyse([]);
  expect(() => mergeAnalyses([one, byEngine])).toThrow("cannot be mixed");
});

test("Fischer's title games give the known figures", async (context) => {
  const file = needCorpus(context, "title-matches-evaluated/wcc-1886-2023-with-evals.pgn");
  const [fischer] = rankPlayers(await fromComments(readFileSync(file)), {
    players: ["Fischer"],
  }).players;
  expect(fischer).toMatchObject({ moves: 463, blunders: 5 });
  expect(fischer.averageError).toBeCloseTo(12.86, 2);
});

test("the lichess method marks the moves that Lichess marked", async (context) => {
  const games = [...parseGames(readFileSync(needCorpus(context, "lichess/api-evals-clocks.pgn")))];
  let compared = 0;
  for (const game of games.filter(({ moves }) => moves[0]?.evaluation)) {
    const [ours] = parseGames(
      annotateGames(await analyse([game], { engine: "comments" }), { method: "lichess" })[0],
    );
    for (const [ply, { comments, evaluation }] of game.moves.entries()) {
      // Lichess judges mates by rules of their own, and does not clamp when it marks moves.
      const scores = [game.moves[ply - 1]?.evaluation, evaluation];
      if (!scores.every((score) => Math.abs(score?.centipawns) <= 1000)) continue;
      const verdictIn = (texts) => /Blunder|Mistake|Inaccuracy/.exec(texts.join())?.[0];
      if (verdictIn(comments)) {
        compared++;
        expect(verdictIn(ours.moves[ply].comments)).toBe(verdictIn(comments));
      }
    }
  }
  expect(compared).toBeGreaterThan(1000);
});

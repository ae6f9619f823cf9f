import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseGames } from "@plywise/pgn";
import { scratchFolder } from "@plywise/tooling/scratch";
import { expect, onTestFinished, test, vi } from "vitest";
import { analyse, annotateGames, reviewPlayer } from "../index";
import * as inNode from "../node";

const game = (tags, moves) =>
  `${Object.entries({ White: "Me", Black: "You", ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("")}\n${moves} *\n\n`;

const FORK = game(
  { FEN: "rnbqk2r/ppp2ppp/5n2/4p1B1/4p3/3P1N2/PPP1BKPP/RN1Q3R w kq - 0 7" },
  "7. Nxe5 Qd4+",
);
const MISSED_MATE = game(
  { White: "Them", Black: "Me", FEN: "7R/8/8/p7/P1p5/1k4rP/8/1K6 b - - 1 53" },
  "53... c3",
);
const SCHOLAR = game(
  { White: "Them", Black: "Me", TimeControl: "100", Annotator: "Coach" },
  `{ My worst. } 1. e4 e5 { [%clk 0:01:00] } 2. Bc4 (2. Nf3) Nc6 { [%clk 0:00:09] solid } 3. Qh5
  Nf6!? $18 { [%clk 0:00:02] Too quick. } (3... Nh6) 4. Qxf7#`,
);

const SHALLOW = { player: "Me", depth: 2, verifyDepth: 6 };
const review = (pgn, options) => reviewPlayer(parseGames(pgn), { ...SHALLOW, ...options });
const read = (pgn) => [...parseGames(pgn)][0];
const sansOf = ({ moves }) => moves.map(({ san }) => san);
const hangs = (before, after, note = "") =>
  game({}, `1. e4 {[%eval 0.2]} e5 {[%eval ${before}]} 2. Ba6 {[%eval ${after}] ${note}}`);

test("a mistake has its place, its motif and its reason", async () => {
  const { games, mistakes, byMotif } = await review(FORK + MISSED_MATE);
  expect([games, mistakes]).toMatchObject([
    2,
    [
      { game: 1, ply: 0, move: "Nxe5", opponent: "You", sentence: expect.stringMatching(/Qd4\+/) },
      { game: 2, moveNumber: 53, best: "Rg1#", judgement: "blunder", bestScore: { mate: 1 } },
    ],
  ]);
  expect(mistakes.map(({ phase }) => phase)).toEqual(["opening", "endgame"]);
  expect(byMotif).toContainEqual({ name: "fork", allowed: 1, missed: 0 });
});

test("moves are counted by phase, by the time left before them, and by opening", async () => {
  const { mistakes, byPhase, byClock, byOpening } = await review(SCHOLAR + MISSED_MATE);
  const counts = (groups) => groups.map(({ name, moves, blunders }) => [name, moves, blunders]);
  expect(mistakes.map(({ clockSeconds }) => clockSeconds)).toEqual([9, null]);
  expect(counts(byPhase)).toEqual([
    ["opening", 3, 1],
    ["endgame", 1, 1],
  ]);
  expect(counts(byClock)).toEqual([
    ["over half", 2, 0],
    ["under a tenth", 1, 1],
  ]);
  expect(counts(byOpening)).toEqual([["Bishop's Opening, as Black", 3, 1]]);
});

test("a game's own evaluations judge it, beside a game that has none", async () => {
  const { mistakes, gamesWithEvaluations, analysis } = await review(hangs(0.2, -0.5) + FORK);
  expect([gamesWithEvaluations, mistakes]).toMatchObject([
    1,
    [{ move: "Ba6", judgement: "inaccuracy", score: { centipawns: -50 } }, { move: "Nxe5" }],
  ]);
  expect(analysis.games[0].moves.map(({ ply }) => ply)).toEqual([2]);
});

test("a sacrifice that a shallow search blames is cleared by the check", async () => {
  // Morphy's mate in two, where 1. Rxa7+ seems to cost less.
  const pgn = game({ FEN: "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1" }, "1. Ra6");
  expect((await review(pgn, { depth: 1, verifyDepth: 1 })).mistakes).toHaveLength(1);
  expect(await review(pgn, { depth: 1, verifyDepth: 8 })).toMatchObject({
    mistakes: [],
    cleared: 1,
  });
});

test("an evaluation that the check cannot confirm stands only with a better move", async () => {
  const blamed = (note) => review(game({}, `1. e4 {[%eval -3] ${note}}`));
  expect(await blamed("")).toMatchObject({ mistakes: [], cleared: 1 });
  expect((await blamed("Blunder. d4 was best.")).mistakes).toMatchObject([
    { best: "d4", allowed: [], missed: [], sentence: expect.stringMatching(/own analysis/) },
  ]);
});

test("the games come back with all notes, one verdict a move, and the same once more", async () => {
  const [once] = (await review(SCHOLAR)).annotatedGames;
  const { tags, comments, moves } = read(once);
  expect([tags.Annotator, comments]).toEqual([expect.stringMatching(/^Coach; /), ["My worst."]]);
  expect([sansOf(moves[2].variations[0]), moves[3].comments]).toEqual([["Nf3"], ["solid"]]);
  expect(moves[5]).toMatchObject({ nags: [4, 18], clockSeconds: 2, evaluation: { mate: 1 } });
  expect(moves[5].comments.join(" ")).toMatch(/^Too quick\. Blunder: allows mate\. \(Why: .*Qxf7/);
  expect(moves[5].variations.map((line) => sansOf(line)[0])).toEqual(["Nh6", expect.any(String)]);
  expect((await review(once)).annotatedGames).toEqual([once]);

  const games = [read(once)];
  const [plain] = annotateGames(await analyse(games, { engine: "comments" }), { games });
  expect(read(plain).moves[5].comments).toEqual(["Too quick."]);
});

test("Lichess's verdict and better move stay, and gain a reason", async () => {
  const { annotatedGames } = await review(
    hangs(0.2, -4, "Blunder. a3 was best.").replace("Ba6", "Ba6??"),
  );
  const { nags, comments, variations } = read(annotatedGames[0]).moves[2];
  expect([nags, comments.join(" "), variations.map((line) => sansOf(line)[0])]).toEqual([
    [4],
    expect.stringMatching(/^Blunder\. a3 was best\. \(Why: [^(]*\)$/),
    ["Ba6"],
  ]);
});

test("a puzzle needs a solution without a rival", async () => {
  const backRank = (rank) => game({ FEN: `6k1/5ppp/8/8/8/1q6/6PP/${rank} w - - 0 1` }, "1. h3");
  const one = await review(backRank("4R2K"));
  expect(one.puzzles.map(read).map((puzzle) => [puzzle.tags.FEN, sansOf(puzzle)])).toEqual([
    [one.mistakes[0].fen, ["Re8#"]],
  ]);
  expect(read(one.puzzles[0]).comments).toEqual(["White to play: mate in 1."]);
  // Either rook mates.
  expect(await review(backRank("2R1R2K"))).toMatchObject({
    mistakes: [{ judgement: "blunder", solution: null }],
    puzzles: [],
  });
});

test("so does one that wins a piece", async () => {
  const puzzlesIn = async (men) =>
    (await review(game({ FEN: `6k1/pp3ppp/8/3r4/${men}/8/5PPP/1R4K1 w - - 0 1` }, "1. h3")))
      .puzzles;
  expect((await puzzlesIn("4P3")).map((pgn) => sansOf(read(pgn)))).toEqual([["exd5"]]);
  expect(await puzzlesIn("2P1P3")).toEqual([]);
});

const rounds = (count, pgn) =>
  Array.from({ length: count }, (_, round) => `[Round "${round + 1}"]\n${pgn}`).join("");

test("a motif is advised once it has come in five games", async () => {
  expect((await review(rounds(4, FORK))).advice).toEqual([]);
  expect((await review(rounds(5, FORK))).advice).toMatchObject([{ name: "fork", moves: 5 }]);
});

test("an opening is advised only if its blunders stand out from those of other games", async () => {
  const queenPawn = (score) =>
    game({}, `1. d4 {[%eval 0.2]} e6 {[%eval 0.2]} 2. Bh6 {[%eval ${score}]}`);
  const openings = async (others) =>
    (await review(rounds(6, hangs(0.2, -4)) + others)).advice
      .filter(({ topic }) => topic === "opening")
      .map(({ name }) => name);
  expect(await openings(rounds(6, queenPawn(0.2)))).toEqual(["King's Pawn Game, as White"]);
  expect(await openings(rounds(6, queenPawn(-4)))).toEqual([]);
  expect(await openings(rounds(2, queenPawn(0.2)))).toEqual([]);
});

test("the player is the one in every game, or is named by one or more accounts", async () => {
  const whose = async (player, filter) => {
    const found = await review(FORK + MISSED_MATE, { player, verifyDepth: 1, ...filter });
    return [found.player, found.games];
  };
  expect(await whose(undefined)).toEqual(["Me", 2]);
  expect(await whose(["you", "them"])).toEqual(["You", 2]);
  expect(await whose("me", { black: "Me" })).toEqual(["Me", 1]);
  await expect(whose("Nobody")).rejects.toThrow(/fits no player.*"Me" plays most/);
  await expect(whose("Me", { since: "2000" })).rejects.toThrow("fits the filters");
  await expect(review(FORK, { player: undefined })).rejects.toThrow("name the player");
});

test("any whole word of a name will do, unless it fits two players", async () => {
  const pgn = game({ White: "Ding Liren", Black: "Wang Liren" }, "");
  expect((await review(pgn, { player: "Ding" })).player).toBe("Ding Liren");
  await expect(review(pgn, { player: "Liren" })).rejects.toThrow('"Ding Liren" and "Wang Liren"');
});

test("a kept analysis leaves nothing to search, and champions can add to it", async () => {
  const checkpoint = join(scratchFolder(onTestFinished), "my.analysis");
  const games = [...parseGames(hangs(0.2, -4) + FORK + SCHOLAR)];
  const run = (onProgress) =>
    inNode.reviewPlayer(games, {
      ...SHALLOW,
      engine: "builtin",
      threads: 1,
      checkpoint,
      onProgress,
    });
  const first = await run();
  const [stored, onProgress] = [readFileSync(checkpoint, "utf8"), vi.fn()];
  expect(await run(onProgress)).toEqual(first);
  expect([onProgress.mock.calls, readFileSync(checkpoint, "utf8")]).toEqual([[], stored]);

  await inNode.analyse([], { method: "lichess", threads: 1, checkpoint });
  expect((await run(onProgress)).mistakes).toEqual(first.mistakes);
  expect(onProgress).not.toHaveBeenCalled();
});

test("a stored review still opens, and needs no engine", async () => {
  const checkpoint = join(scratchFolder(onTestFinished), "my.analysis");
  copyFileSync(new URL("../fixtures/review.analysis", import.meta.url), checkpoint);
  const { mistakes } = await inNode.reviewPlayer(parseGames(MISSED_MATE), {
    player: "Me",
    checkpoint,
  });
  expect(mistakes).toMatchObject([{ best: "Rg1#", solution: ["Rg1#"] }]);
});

test("an analysis from comments is refused", async () => {
  const previous = await analyse([], { engine: "comments" });
  await expect(review(FORK, { previous })).rejects.toMatchObject({ code: "settings-mismatch" });
  await expect(inNode.reviewPlayer([], { previous })).rejects.toThrow("needs an engine");
});

test("the estimate of a review's time takes in the deeper checks", async () => {
  const stop = new AbortController();
  const estimates = [];
  function onNotice({ code, message }) {
    if (code !== "estimate") return;
    estimates.push(message);
    stop.abort();
  }
  const game = { tags: { White: "Me" }, moves: ["f3", "e5", "g4"] };
  const options = { player: "Me", depth: 1, verifyDepth: 40, onNotice, signal: stop.signal };
  await expect(reviewPlayer([game], options)).rejects.toMatchObject({ code: "aborted" });
  expect(estimates).toEqual([expect.stringMatching(/^2 positions .* (hours|days) on 1 core$/)]);
});

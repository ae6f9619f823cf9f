import { readFileSync } from "node:fs";
import { Game, Position, parseEpdLines } from "@plywise/movegen";
import { needCorpus, thrownBy } from "@plywise/tooling/testing";
import { describe, expect, test } from "vitest";
import { ENGINE_NAME, Engine, search, staticScore } from "../index";
import { patience, timeBudget } from "./time-budget";

const at = (fen) => Position.fromFen(fen);
const KIWIPETE = at("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
const after = (position, line) => line.reduce((now, san) => now.play(san), position);

describe("mates and draws", () => {
  test.each([
    ["6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", 1],
    // Morphy's problem, which is won by zugzwang.
    ["kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", 2],
    ["r7/8/8/8/8/1p6/PP6/KBk5 b", "Ra3", 2],
    // The end of the smothered mate.
    ["r6k/6pp/8/6N1/2Q5/8/8/6K1 w", "Nf7+", 4],
    ["k7/8/1K6/8/8/8/8/7R b", "Kb8", -1],
  ])("%s: %s, with mate in %i", (fen, best, mate) => {
    const result = search(at(fen), { plies: 12 });
    expect(result).toMatchObject({ best, mate });
    const { line } = result.candidates[0];
    expect(Math.abs(result.score)).toBe(32_000 - line.length);
    expect(after(at(fen), line).isCheckmate()).toBe(true);
  });

  test("a finished game has no best move", () => {
    const none = { best: null, candidates: [], depths: [] };
    expect(search(at("R5k1/5ppp/8/8/8/8/8/4K3 b"))).toMatchObject({
      ...none,
      mate: 0,
      score: -32_000,
    });
    expect(search(at("k7/8/1Q6/8/8/8/8/4K3 b"))).toMatchObject({ ...none, mate: null, score: 0 });
  });

  test("stalemate and insufficient material are draws", () => {
    expect(search(at("k7/8/8/1Q6/8/8/8/4K3 w"), { plies: 1, moves: ["Qb6"] }).score).toBe(0);
    expect(search(at("k7/8/8/8/8/8/4r3/1N2K3 w"), { plies: 4 })).toMatchObject({
      best: "Kxe2",
      score: 0,
    });
  });

  test("a lost side finds perpetual check", () => {
    const result = search(at("6k1/6p1/8/7Q/8/8/qrr5/7K w"), { plies: 8 });
    expect(result).toMatchObject({ best: "Qe8+", score: 0 });
  });

  test("a game's third repetition is a draw, and its second is not", () => {
    const game = new Game(at("6nk/8/8/8/8/8/8/KQ6 w"));
    const scoreOfReturn = () => search(game, { plies: 1, moves: ["Ng8"] }).score;
    for (const san of ["Ka2", "Nf6", "Ka1"]) game.play(san);
    expect(scoreOfReturn()).toBeLessThan(-300);
    for (const san of ["Ng8", "Ka2", "Nf6", "Ka1"]) game.play(san);
    expect(scoreOfReturn()).toBe(0);
  });

  test("the 50-move rule draws, unless the last move mates", () => {
    expect(search(at("7k/8/8/8/8/8/8/KR6 w - - 99 90"), { plies: 6 }).score).toBe(0);
    expect(search(at("7k/8/6K1/8/8/8/8/1R6 w - - 99 90"), { plies: 6 }).mate).toBe(1);
  });

  test.each([
    ["a rook", "8/8/8/3k4/8/8/8/R3K3 w", 20_000],
    ["bishop and knight", "8/8/8/3k4/8/8/8/1NB1K3 w", 30_000],
  ])("it mates with %s within the 50 moves", (_, fen, nodes) => {
    const game = new Game(at(fen));
    const engine = new Engine();
    while (!game.outcome({ claimDraws: true })) game.play(engine.search(game, { nodes }).best);
    expect(game.outcome()).toMatchObject({ reason: "checkmate" });
  });
});

describe("lines", () => {
  test("a fixed depth gives the same answer, whatever was searched between", () => {
    const first = search(KIWIPETE, { plies: 8, candidates: 2 });
    search(KIWIPETE, { plies: 9, weights: "article", hashMegabytes: 1 });
    expect(search(KIWIPETE, { plies: 8, candidates: 2 })).toEqual(first);
    expect(new Engine().search(KIWIPETE, { plies: 8, candidates: 2 })).toEqual(first);
    expect(search(KIWIPETE, { plies: 5, candidates: 2 }).depths).toEqual(first.depths.slice(0, 5));
  });

  test("answers change only together with ENGINE_NAME, by which analyses are mixed", () => {
    const answers = [KIWIPETE, at("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w")].map((position) => {
      const { best, score, nodes } = search(position, { plies: 8, hashMegabytes: 2 });
      return `${best} ${score} in ${nodes}`;
    });
    expect([ENGINE_NAME, ...answers].join(", ")).toMatchInlineSnapshot(
      `"Plywise 3, Bxa6 -57 in 8156, Rxf4+ 45 in 3695"`,
    );
  });

  test("the answer is the same after the table's count of searches has run over", () => {
    const engine = new Engine({ hashMegabytes: 1 });
    const first = engine.search(KIWIPETE, { plies: 6 });
    const forced = at("k7/8/1K6/8/8/8/8/7R b");
    for (let count = 0; count < 2 ** 16 - 2; count++) engine.search(forced, { plies: 1 });
    engine.reset();
    expect(engine.search(KIWIPETE, { plies: 6 })).toEqual(first);
  });

  test("each candidate's score is the evaluation at the end of its line", () => {
    const { candidates } = search(KIWIPETE, { plies: 6, candidates: 100 });
    expect(new Set(candidates.map(({ san }) => san)).size).toBe(48);
    expect(candidates).toEqual(candidates.toSorted((a, b) => b.score - a.score));
    for (const { score, line } of candidates) {
      expect(staticScore(after(KIWIPETE, line), { weights: "fitted" })).toBe(score);
    }
  });

  test("only the given moves are searched, in whatever form and order they come", () => {
    const result = search(KIWIPETE, { plies: 5, candidates: 5, moves: ["a3", "e1g1", "O-O"] });
    expect(result.candidates.map(({ san }) => san).sort()).toEqual(["O-O", "a3"]);
    expect(search(KIWIPETE, { plies: 5, candidates: 5, moves: ["O-O", "a3"] })).toEqual(result);
  });

  test("the weights decide the move, and are named", () => {
    const position = at("4k3/8/8/2n1r3/3P4/8/P7/7K w");
    const best = (terms) =>
      search(position, { plies: 1, weights: { format: 1, name: "odd", terms } });
    expect(best({ knight: 300, rook: 500 })).toMatchObject({ weights: "odd", best: "dxe5" });
    expect(best({ knight: 500, rook: 300 }).best).toBe("dxc5");
  });

  test("an engine remembers until it is reset", () => {
    const engine = new Engine();
    const first = engine.search(KIWIPETE, { plies: 9 });
    expect(engine.search(KIWIPETE, { plies: 9 }).depths[6].nodes).toBeLessThan(
      first.depths[6].nodes,
    );
    engine.reset();
    expect(engine.search(KIWIPETE, { plies: 9 })).toEqual(first);
    engine.reset({ weights: "material" });
    expect(engine.search(KIWIPETE, { plies: 1 }).weights).toBe("material");
  });
});

describe("limits", () => {
  test("a node limit is met exactly", () => {
    expect(search(KIWIPETE, { nodes: 12_345 }).nodes).toBe(12_345);
  });

  test.each([
    { nodes: 1 },
    { milliseconds: 0 },
    { clock: { remainingMilliseconds: 0 } },
    { shouldStop: () => true },
  ])("with %j the first ply is still finished", (limit) =>
    expect(search(KIWIPETE, limit)).toMatchObject({ plies: 1, best: expect.any(String) }),
  );

  test("a search can be stopped in the middle of a depth", () => {
    let polls = 0;
    const result = search(KIWIPETE, { plies: 64, shouldStop: () => ++polls > 50 });
    expect(result.nodes).toBeGreaterThan(result.depths.at(-1).nodes);
    expect(result.nodes).toBeLessThan(60_000);
  });

  test("a clock is never spent beyond a half, however large the increment", () => {
    for (const movesToGo of [undefined, 1, 40]) {
      const { soft, hard } = timeBudget({
        clock: { remainingMilliseconds: 100, incrementMilliseconds: 5000, movesToGo },
      });
      expect([soft, hard]).toEqual([50, 50]);
    }
  });

  test("a clock is spent on a best move that changes, or a score that falls", () => {
    const depths = (sans, scores = []) =>
      sans.split(" ").map((san, at) => ({ candidates: [{ san, score: scores[at] ?? 0 }] }));
    expect(patience(depths("d4 e4 e4 e4 e4 e4 e4"))).toBe(0.8);
    expect(patience(depths("e4 e4 e4 e4 e4 e4 d4"))).toBe(2);
    expect(patience(depths("d4 e4 e4", [0, 0, -40]))).toBe(1.5 * 1.5);
    expect(patience(depths("d4 e4 e4", [0, 0, 40]))).toBe(1.5);
  });

  test.each([
    ["218 moves", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"],
    ["56 queens", "kbqqqqqq/bbqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQBB/QQQQQQBK w"],
    ["eighteen queens", "1qqqqrk1/qqqqqppp/8/8/8/8/QQQQQPPP/1QQQQRK1 w"],
  ])("%s are searched", (_, fen) => {
    const { candidates, nodes } = search(at(fen), { plies: 1, candidates: 300 });
    expect(candidates).toHaveLength(at(fen).countLegalMoves());
    expect(nodes).toBeLessThan(100_000);
  });
});

describe("callers", () => {
  test("a callback may search, and may throw", () => {
    const alone = search(KIWIPETE, { plies: 5 });
    const onDepth = () => search(Position.initial(), { plies: 3, weights: "material" });
    expect(search(KIWIPETE, { plies: 5, onDepth })).toEqual(alone);

    const engine = new Engine();
    const reenter = () => engine.search(KIWIPETE, { plies: 1 });
    expect(thrownBy(() => engine.search(KIWIPETE, { onDepth: reenter }))).toMatchObject({
      code: "engine-busy",
    });
    engine.reset();
    expect(engine.search(KIWIPETE, { plies: 5 })).toEqual(alone);
  });

  test.each([
    null,
    { plies: 0 },
    { plies: 65 },
    { plies: "4" },
    { nodes: 1.5 },
    { milliseconds: Number.NaN },
    { clock: {} },
    { candidates: 0 },
    { moves: [] },
    { moves: "e4" },
    { hashMegabytes: 4096 },
    { fullWidth: 1 },
    { onDepth: true },
  ])("%j is refused", (options) => {
    expect(thrownBy(() => search(KIWIPETE, options))).toMatchObject({ code: "invalid-argument" });
  });

  test("a move that is not legal is refused, not passed over", () => {
    expect(thrownBy(() => search(KIWIPETE, { moves: ["a3", "Ke3"] }))).toMatchObject({
      code: "illegal-move",
    });
  });
});

test("most of Win at Chess is solved in 100,000 nodes", (context) => {
  const suite = parseEpdLines(
    readFileSync(needCorpus(context, "evaluation/wacnew.epd"), "utf8"),
  ).slice(0, 50);
  const solved = suite.filter(({ position, operations }) =>
    operations.bm
      .map((san) => position.formatSan(san))
      .includes(search(position, { nodes: 100_000 }).best),
  );
  expect(solved.length).toBeGreaterThanOrEqual(44);
});

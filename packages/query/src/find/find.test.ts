import { readFileSync } from "node:fs";
import { Position } from "@plywise/movegen";
import { parseGames } from "@plywise/pgn";
import { defineShardTask, inputsOf } from "@plywise/pgn/internal/scan";
import { seededPicker } from "@plywise/tooling/random-games";
import { needCorpus } from "@plywise/tooling/testing";
import { describe, expect, test } from "vitest";
import { holdsIn, replayInChessops } from "../../test/chessops-search";
import { randomPgn } from "../../test/random-pgn";
import { randomQuery } from "../../test/random-queries";
import { countGames, findGames } from "../index";
import { searchInputs } from "./search";
import { SEARCHING } from "./search-shard";

async function firstHits(pgn, query, options) {
  const hits = [];
  for await (const { game, ply } of findGames(pgn, query, options))
    hits.push([game.place.game, ply]);
  return hits;
}

/** Every hit of every game, as a sift that accepts none sees them. */
async function compareWithChessops(pgn, queries) {
  const games = replayInChessops(pgn);
  const pick = seededPicker(7);
  let telling = 0;
  for (let round = 0; round < queries; round++) {
    const query = { and: [randomQuery(pick, games)], ply: {} };
    const expected = games.flatMap((game, index) =>
      holdsIn(game, query).flatMap((holds, ply) => (holds ? `${index + 1}:${ply}` : [])),
    );
    const found = [];
    const sift = ({ game, ply }) => !found.push(`${game.place.game}:${ply}`);
    await countGames(pgn, query, { sift });
    expect(found.join(), JSON.stringify(query)).toBe(expected.join());
    const fitting = new Set(expected.map((hit) => hit.split(":")[0])).size;
    if (fitting > 0 && fitting < games.length) telling++;
  }
  expect(telling).toBeGreaterThan(queries / 3);
}

test("random queries hit where chessops says, in random games", async () => {
  await compareWithChessops(randomPgn(10), 100);
}, 60_000);

test("random queries hit where chessops says, in real games", async (context) => {
  const text = readFileSync(needCorpus(context, "lichess/db-2021-10-head.pgn"), "utf8");
  await compareWithChessops(text.split(/(?=\[Event )/, 20).join(""), 100);
}, 60_000);

const FOOLS_MATE = "1. f3 e5 2. g4 Qh4# 0-1\n\n";
const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";
const from = (fen, moves) => `[FEN "${fen}"]\n\n${moves} *\n\n`;

describe("a hit", () => {
  test("has its game, ply and position", async () => {
    const text = `1. d4 *\n\n[White "Fool"]\n\n1. f3 {Weak} e5 (1... d5) 2. g4 Qh4# 0-1`;
    const hits = [];
    for await (const hit of findGames(text, { move: "Qh4" }, { file: "a.pgn" })) hits.push(hit);
    expect(hits).toHaveLength(1);
    expect(hits[0].game).toEqual(parseGames(text, { file: "a.pgn" })[1]);
    expect(hits[0].ply).toBe(3);
    expect(hits[0].position.toFen()).toBe(
      "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2",
    );
  });

  test.for([
    [{}, 0],
    [{ ending: "checkmate" }, 4],
    [{ opening: "barnes" }, 4],
    [{ ending: "checkmate", lastMove: "e5" }, 2],
    [{ somewhere: { move: "g4" } }, 0],
  ])("of %j is at ply %i", async ([query, ply]) => {
    expect(await firstHits(FOOLS_MATE, query)).toEqual([[1, ply]]);
  });

  test("is the first that a sift accepts", async () => {
    const sift = async ({ ply }) => ply > 1;
    expect(await firstHits(`${FOOLS_MATE}1. e4 *`, { turn: "black" }, { sift })).toEqual([[1, 3]]);
  });
});

test.for([
  ["stalemate", from("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6")],
  ["insufficientMaterial", from("7k/8/8/8/8/8/1p6/KN6 w", "Kxb2")],
  ["fiftyMoves", from("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2")],
  ["seventyFiveMoves", from("7k/8/8/8/8/8/8/KR6 w - - 149 80", "Rb2")],
  ["threefoldRepetition", `${SHUFFLE.repeat(2)}*`],
  ["fivefoldRepetition", `${SHUFFLE.repeat(4)}*`],
])("a game ends in %s, and one ply earlier does not", async ([ending, pgn]) => {
  expect((await countGames(pgn, { ending })).hits).toBe(1);
  expect((await countGames(pgn.replace(/\w+ \*/, "*"), { ending })).hits).toBe(0);
});

test("a null move is no move, and nothing repeats across it", async () => {
  expect(await firstHits("1. e4 -- 2. d4 *", { move: {}, ply: { from: 1 } })).toEqual([[1, 2]]);
  expect(await firstHits("1. e4 -- 2. -- -- 3. -- *", { ending: "threefoldRepetition" })).toEqual(
    [],
  );
});

test("a position is found after castling and bare squares, and in Chess960", async () => {
  expect(await firstHits("e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1h1 *", { pieces: "Kg1 Rf1" })).toEqual([
    [1, 7],
  ]);
  const start = Position.chess960(0);
  const pgn = `[Variant "Chess960"]\n${from(start.toFen(), "e4 e5")}`;
  expect(await firstHits(pgn, { fen: start.play("e4") })).toEqual([[1, 1]]);
});

test.for([
  ["Sicilian", [1, 2]],
  ["najdorf sicilian", [2]],
  ["b9", [2]],
  ["B20-B89", [1]],
  ["grunfeld defence", [3]],
  ["Slav", []],
])("the opening %s is known by positions, whatever the tags say", async ([opening, games]) => {
  const pgn = [
    '[ECO "A00"]\n\n1. Nf3 c5 2. e4 *',
    "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 *",
    "1. d4 Nf6 2. c4 g6 3. Nc3 d5 *",
    "1. e4 e5 *",
  ].join("\n\n");
  expect((await firstHits(pgn, { opening })).map(([game]) => game)).toEqual(games);
});

describe("a bad move", () => {
  const pgn = `1. d4 d5 2. Ke3 *\n\n1. e4 e5 ${SHUFFLE.repeat(3)} Ke3 *\n\n1. e4 *`;
  const run = async (options, text = pgn) => {
    const bad = [];
    const onBadGame = ({ place }) => bad.push(place.game);
    const { games, hits, skipped } = await countGames(
      text,
      { pieces: "Pe4" },
      { onBadGame, ...options },
    );
    return { games, hits, skipped, bad };
  };

  test("is always seen in a game that fits, and with strict in any", async () => {
    expect(await run({})).toEqual({ games: 2, hits: 1, skipped: 1, bad: [2] });
    expect(await run({ strict: true })).toEqual({ games: 1, hits: 1, skipped: 2, bad: [1, 2] });
  });

  test("is always seen if it is no move at all", async () => {
    expect((await run({}, "1. d4 Sf6 *")).bad).toEqual([1]);
  });

  test("ends a game that is kept, and else is thrown", async () => {
    expect(await firstHits(pgn, { ply: { from: -1 } }, { keepLegal: true })).toEqual([
      [1, 2],
      [2, 14],
      [3, 1],
    ]);
    await expect(firstHits(pgn, {})).rejects.toMatchObject({ code: "illegal-move" });
  });
});

describe("counts", () => {
  const game = (white, elo, control, date, moves) =>
    `[white "${white}"]\n[Black "Réti"]\n[WhiteElo "${elo}"]\n[BlackElo "1500"]\n[TimeControl "${control}"]\n[Date "${date}"]\n\n${moves}\n\n`;
  const pgn =
    game("Ann", 1700, "600", "2020.01.01", "1. e4 c5 1-0") +
    game("Bo", 1699, "60", "1999.??.??", "1. e4 e5 1/2-1/2") +
    game("Ann", 1800, "600", "2020.05.01", "1. e4 c5 0-1") +
    game("Bo", 1500, "60", "2020.05.01", "1. d4 0-1") +
    game("?", "?", "?", "?", "1. e4 *");
  const rows = async (by, query = {}, options = {}) =>
    (await countGames(pgn, { lastMove: "e4", ...query }, { by, ...options })).groups.map((group) =>
      Object.values(group).map(String).join(" "),
    );

  test.for([
    [undefined, ["all 4 1 1 1"]],
    ["rating", ["1400-1599 1 0 1 0 2", "1600-1799 2 1 0 1 2", "null 1 0 0 0 1"]],
    ["speed", ["bullet 1 0 1 0 2", "rapid 2 1 0 1 2", "null 1 0 0 0 1"]],
    ["year", ["1999 1 0 1 0 1", "2020 2 1 0 1 3", "null 1 0 0 0 1"]],
    ["move", ["c5 2 1 0 1", "e5 1 0 1 0", "null 1 0 0 0"]],
    ["eco", ["B20 2 1 0 1", "B00 1 0 0 0", "C20 1 0 1 0"]],
    ["opening", ["King's Pawn Game 2 0 1 0", "Sicilian Defense 2 1 0 1"]],
    ["player", ["Réti 4 1 1 1 1 1", "Ann 2 1 0 1 1 1", "Bo 1 0 1 0 0 0", "null 1 0 0 0 0 0"]],
  ])("by %s, sifted or not", async ([by, expected]) => {
    expect(await rows(by)).toEqual(expected);
    expect(await rows(by, {}, { sift: () => true })).toEqual(expected);
  });

  test("know a game's speed by a clock after its bad move, as a reader does", async () => {
    const broken = '[Site "lichess.org"]\n[TimeControl "90+30"]\n\n1. e4 e4 {[%clk 1:30:00]} *';
    const options = { keepLegal: true, onBadGame() {} };
    const { groups } = await countGames(broken, {}, { ...options, by: "speed" });
    expect(groups.map(({ key }) => key)).toEqual(["classical"]);
    const or = [{ filter: { timeControl: "classical" } }, { move: "d4" }];
    expect(await firstHits(broken, { or }, options)).toHaveLength(1);
  });

  test("obey a filter, also one within or", async () => {
    expect(await rows("year", { filter: { player: "bo" } })).toEqual(["1999 1 0 1 0 1"]);
    const or = [
      { filter: { tags: { black: "r*ti", TimeControl: "60" } } },
      { move: "c5", filter: { result: "0-1" } },
    ];
    expect(await rows(undefined, { or })).toEqual(["all 2 0 1 1"]);
  });
});

test("the size of a shard changes nothing", async () => {
  const pgn = randomPgn(30);
  const run = async (shardBytes) => {
    const hits = [];
    const onHit = ({ game, ply }, index) => hits.push([index, game.place, game.tags, ply]);
    const task = defineShardTask(SEARCHING);
    const options = { by: "move", onHit };
    return [
      await searchInputs(task, inputsOf(pgn), { move: { check: true } }, options, shardBytes),
      hits,
    ];
  };
  const whole = await run(1 << 20);
  expect(whole[1].length).toBeGreaterThan(15);
  expect(await run(700)).toEqual(whole);
});

test("leaving the loop ends the search", async () => {
  let sifted = 0;
  for await (const _ of findGames(FOOLS_MATE.repeat(9), {}, { sift: () => ++sifted > 0 })) break;
  expect(sifted).toBe(1);
});

test.for([
  ['1. e4 e5 N\n\n[Event "Next"]\n\n1. d4 *', { san: "e5", nags: [146] }],
  ["1. e4 e5 2. Nf3 —\n\n1. d4 *", { san: "--" }],
])("a hit's last word is read by what follows its game: %#", async ([pgn, last]) => {
  const lastMoves = [];
  await countGames(pgn, { move: "e4" }, { onHit: ({ game }) => lastMoves.push(game.moves.at(-1)) });
  expect(lastMoves).toMatchObject([last]);
});

test("a hit ends where its game does, however long the line that follows", async () => {
  const pgn = `[Event "A"]\n[Site "A"]\n[Event "B"]${" e4".repeat(700)}\n[Site "B"]\n\n1. e4 *`;
  const hits = [];
  await countGames(pgn, {}, { onHit: ({ game }) => hits.push(game), onBadGame() {} });
  expect(hits[0]).toMatchObject({ tags: { Event: "A" }, moves: [] });
});

const nested = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, { move: "e4" });

test("the deepest query and the longest game fit in the kernel", async () => {
  const query = nested(40, (inner) => ({ or: [{ turn: "black", move: "a3" }, inner] }));
  expect(await firstHits(`${SHUFFLE.repeat(24_999)} e4 *`, query)).toEqual([[1, 99_996]]);
});

test.for([
  [{ pices: "Ke1" }, 'the nearest is "pieces"'],
  [{ not: { move: { rol: "king" } } }, 'the nearest is "role"'],
  [{ pieces: "Kg1 f2" }, 'capitals, not "f2"'],
  [{ pieces: "Kg1 kg1" }, "on different squares"],
  [{ material: "KRP" }, "such as KRPKR"],
  [{ heldFor: 2 }, "needs material"],
  [{ move: "g1f3" }, "must be SAN"],
  [{ fen: "8/8/8/8/8/8/8/8 w" }, "king"],
  [{ ply: { from: 9, to: 3 } }, "no ply is from 9 to 3"],
  [{ opening: "Sicilain" }, 'not "Sicilain"'],
  [{ ending: "resignation" }, "one of checkmate"],
  [nested(41, (not) => ({ not })), "at most 40 deep"],
  [nested(30, (not) => ({ not, eitherColor: true })), "too large"],
])("a bad query is refused: %#", async ([query, message]) => {
  await expect(countGames(FOOLS_MATE, query)).rejects.toThrow(message);
});

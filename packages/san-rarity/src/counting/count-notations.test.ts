import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { threadRunner } from "@plywise/batch/node";
import { formatGame } from "@plywise/pgn";
import { fileInputsOf } from "@plywise/pgn/internal/files";
import { chessopsMoves, seededPicker } from "@plywise/tooling/random-games";
import { scratchFolder } from "@plywise/tooling/scratch";
import { Chess } from "chessops";
import { makeSanAndPlay } from "chessops/san";
import { afterAll, describe, expect, test } from "vitest";
import { countInChessops } from "../../test/chessops-counts";
import { countTask } from "../internal/tasks";
import { fromFiles } from "../node";
import { countInputs, countNotations } from "./count-notations";
import { mergeCounts } from "./merge-counts";

const fromSetUp = (fen, moves) => `[SetUp "1"]\n[FEN "${fen}"]\n\n${moves} *\n\n`;

describe("replay", () => {
  test("counts canonical SAN, whatever was written", async () => {
    const { counts, games, moves } = await countNotations("1. f2-f3 e7e5 2. g4?? Qd8h4+ 0-1");
    expect({ counts, games, moves }).toEqual({
      counts: { f3: 1, e5: 1, g4: 1, "Qh4#": 1 },
      games: 1,
      moves: 4,
    });
  });

  test("a mate that a stray move follows is a mate in its example too", async () => {
    const { examples } = await countNotations("1. f3 e5 2. g4 Qh4# 3. Kf2 0-1", {
      keepLegal: true,
    });
    expect(examples["Qh4#"]).toMatchObject([{ san: "Qh4#", moveNumber: 2, color: "black" }]);
  });

  test("disambiguates by legal moves", async () => {
    const pgn = fromSetUp("8/2KN1p2/5p2/3N1B1k/5PNp/7P/7P/8 w - - 0 1", "1. Nd5xf6");
    expect((await countNotations(pgn, { includeSetups: true })).counts).toEqual({ "N5xf6#": 1 });
  });

  test.each([
    ["4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6", ["enPassant"]],
    ["4k3/8/8/3pP3/8/8/8/K3R3 w - d6 0 1", "exd6", ["enPassant", "discoveredCheck"]],
    ["4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1", "Nf6", ["discoveredCheck", "doubleCheck"]],
    ["5k2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", []],
    ["k7/4P3/8/8/8/8/8/4K3 w - - 0 1", "e8=Q", []],
    [
      "3rkr2/3p1p2/8/8/4N3/8/8/K3R3 w - - 0 1",
      "Nf6",
      ["discoveredCheck", "discoveredMate", "doubleCheck", "doubleCheckMate"],
    ],
  ])("in %s, %s is %j", async (fen, san, expected) => {
    const { events } = await countNotations(fromSetUp(fen, san), { includeSetups: true });
    expect(Object.keys(events).filter((id) => events[id] === 1)).toEqual(expected);
  });

  test("finds a mate by en passant, and tells its game", async () => {
    const pgn = `[White "Ann"]\n[Black "?"]\n[Date "2020.02.??"]\n[Site "https://example.org/1"]

1. e4 e6 2. e5 g5 3. Nc3 Nh6 4. Qh5 Ke7 5. Ne4 f5 6. exf6# 1-0`;
    const { events, examples } = await countNotations(pgn, { file: "club.pgn" });
    expect(events.enPassantMate).toBe(1);
    expect(examples.enPassantMate).toEqual([
      {
        san: "exf6#",
        white: "Ann",
        black: null,
        date: "2020.02.??",
        link: "https://example.org/1",
        file: "club.pgn",
        game: 1,
        moveNumber: 6,
        color: "white",
        fen: "rnbq1b1r/ppppk2p/4p2n/4PppQ/4N3/8/PPPP1PPP/R1B1KBNR w KQ f6 0 6",
      },
    ]);
  });
});

describe("as written", () => {
  const asWritten = (pgn, options) => countNotations(pgn, { asWritten: true, ...options });

  test("keeps the text but for ! and ?, and finds no illegal move", async () => {
    const { counts, events, examples } = await asWritten("1. Ng1f3! e5+ 2. Ke8?! 0-0 *");
    expect(counts).toEqual({ Ng1f3: 1, "e5+": 1, Ke8: 1, "O-O": 1 });
    expect(events).toBeNull();
    expect(examples.Ke8[0].fen).toBe(
      "rnbqkbnr/pppp1ppp/8/4p3/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 2",
    );
    expect(examples["O-O"][0]).toMatchObject({ moveNumber: 2, color: "black", fen: null });
  });

  test.each(["Ng1-f3", "e2e4", "e2-e4", "ed5", "Pxd5", "Nf9"])(
    "skips a game with %s",
    async (token) => {
      const errors = [];
      const onBadGame = (error) => errors.push(error);
      const result = await asWritten(`1. d4 *\n\n1. a3 a6\n2. ${token} *\n\n1. c4 *\n`, {
        onBadGame,
      });
      expect(result).toMatchObject({ games: 2, moves: 2, skipped: 1 });
      expect(errors).toMatchObject([
        { code: "malformed-move", place: { line: 4, game: 2, token } },
      ]);
    },
  );
});

describe.each([false, true])("with asWritten %s", (asWritten) => {
  test("variations, null moves and bad games count for nothing", async () => {
    const pgn = "1. e4 (1. d4 d5) -- 2. Nf3 {Nc3} *\n\n1. c4 c5 2. Zz9 *\n";
    const { counts, games, skipped } = await countNotations(pgn, { asWritten });
    expect({ counts, games, skipped }).toEqual({ counts: { e4: 1, Nf3: 1 }, games: 1, skipped: 1 });
  });

  test("set-ups and Chess960 are counted apart, unless they are asked for", async () => {
    const pgn = [
      fromSetUp("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "1. e4"),
      fromSetUp("4k3/8/8/8/8/8/8/4K2R b K - 0 30", "30... Kd7 31. O-O"),
      `[Variant "Chess960"]\n${fromSetUp("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1", "1. Nf3")}`,
    ].join("");
    expect(await countNotations(pgn, { asWritten })).toMatchObject({
      games: 1,
      setups: 2,
      moves: 1,
    });
    const all = await countNotations(pgn, { asWritten, includeSetups: true });
    expect(all).toMatchObject({ games: 3, setups: 0, moves: 4 });
    expect(all.examples["O-O"]).toMatchObject([{ game: 2, moveNumber: 31, color: "white" }]);
  });

  test("other piece letters count in English", async () => {
    const { examples } = await countNotations("1. Sf3 Sf6 *", { asWritten, language: "de" });
    expect(examples.Nf6).toMatchObject([{ san: "Nf6", color: "black" }]);
  });
});

describe("filters", () => {
  const pgn = [
    ["a3 a6", "Ann Lee", "Bo", 1500, "2020.05.01", "60+0"],
    ["b3 b6", "Bo", "Lee, Ann", 2100, "2021.05.01", "180+2"],
    ["c3 c6", "Bo", "Cy", 2500, "2022.05.01", "600"],
    ["d3 d6", "Cy", "Bo", "?", "????.??.??", "40/7200:3600"],
    ["e3 e6", "Cy", "Bo", "?", "????.??.??", "1/259200"],
  ]
    .map(([moves, White, Black, rating, date, TimeControl]) => {
      const ratings = { WhiteElo: `${rating}`, BlackElo: `${rating}` };
      const tags = { White, Black, ...ratings, Date: date, TimeControl };
      return formatGame({ tags, moves: moves.split(" ") });
    })
    .join("");

  test.each([
    [{ player: "ann lee" }, "a3 b6", 3],
    [{ player: "Lee", bothSides: true }, "a3 a6 b3 b6", 3],
    [{ minRating: 2000, maxRating: 2400 }, "b3 b6", 4],
    [{ since: "2021", until: "2022-04" }, "b3 b6", 4],
    [{ white: "Bo", player: "Cy" }, "c6", 4],
    [{ tags: { TimeControl: "60*" } }, "a3 a6 c3 c6", 3],
    [{ timeControl: "bullet" }, "a3 a6", 4],
    [{ timeControl: ["Blitz", "600+0"] }, "b3 b6 c3 c6", 3],
    [{ timeControl: "classical" }, "d3 d6", 4],
    [{ timeControl: "correspondence", player: "Bo" }, "e6", 4],
  ])("%j keeps %s", async (filter, moves, filtered) => {
    const result = await countNotations(pgn, { filter });
    expect([Object.keys(result.counts).join(" "), result.filtered]).toEqual([moves, filtered]);
  });

  test("a result counts that stands only after the moves", async () => {
    const { counts } = await countNotations("1. e4 1-0\n\n1. d4 0-1", {
      filter: { result: "0-1" },
    });
    expect(counts).toEqual({ d4: 1 });
  });

  test.each([
    ["29", "30", "bullet"],
    ["179", "60+3", "blitz"],
    ["479", "480", "rapid"],
    ["1499", "1500", "classical"],
    ["86399", "86400", "correspondence"],
  ])("%s is too fast, and %s the fastest, for %s", async (tooFast, fastest, timeControl) => {
    const games = `[TimeControl "${tooFast}"]\n\n1. e4 *\n\n[TimeControl "${fastest}"]\n\n1. d4 *`;
    expect((await countNotations(games, { filter: { timeControl } })).counts).toEqual({ d4: 1 });
  });

  test.each([
    [
      { filter: { minrating: 2000 } },
      /"minrating" is no key of a filter; the nearest is "minRating"/,
    ],
    [{ filter: { timeControl: "fast" } }, /timeControl must be/],
    [{ filter: { since: "May" } }, /since must be/],
    [{ asWritten: "yes" }, /asWritten must be true or false/],
    [{ language: "xx" }, /language must be/],
    [null, /options must be/],
  ])("%j is refused", async (options, message) => {
    await expect(countNotations(pgn, options)).rejects.toThrow(message);
  });
});

describe("random games", () => {
  const pick = seededPicker(3);
  const texts = Array.from({ length: 60 }, (_, round) => {
    const position = Chess.default();
    const moves = [];
    while (!position.isEnd() && moves.length < 300) {
      const legal = chessopsMoves(position);
      moves.push(makeSanAndPlay(position, legal[pick(legal.length)]));
    }
    const comments = round % 7 === 0 ? '{As in\n\n[Event "quoted"]\n\n1. h4 *\n}' : "";
    return `[Event "Random"]\n[White "w${round}"]\n\n${comments} 1. ${moves.join(" ")} *\n\n`;
  });
  const pgn = texts.join("");

  test("count as in chessops, replayed or not", async () => {
    const { counts } = countInChessops(pgn);
    expect((await countNotations(pgn)).counts).toEqual(counts);
    expect((await countNotations(pgn, { asWritten: true })).counts).toEqual(counts);
  });

  test("give the same JSON in any shards, on threads and from an archive", async () => {
    const path = join(scratchFolder(afterAll), "games");
    const expected = JSON.stringify(await countNotations(pgn, { file: path }));
    const onThreads = {
      open: (task, run) => threadRunner({ threads: 2 }).open(task, { ...run, small: false }),
    };
    for (const bytes of [pgn, gzipSync(pgn)]) {
      writeFileSync(path, bytes);
      for (const [size, runner] of [[700], [5000], [5000, onThreads]]) {
        const counts = await countInputs(
          countTask,
          await fileInputsOf(fromFiles(path)),
          { runner },
          size,
        );
        expect(JSON.stringify(counts) === expected, `shards of ${size}`).toBe(true);
      }
    }
  });

  test("merge as if they had been read together", async () => {
    const halves = [texts.slice(0, 25), texts.slice(25)].map((half) => half.join(""));
    const files = halves.map((text, index) => ({ name: `${index}`, chunks: [Buffer.from(text)] }));
    const apart = await Promise.all(
      halves.map((text, index) => countNotations(text, { file: `${index}` })),
    );
    expect(mergeCounts(apart)).toEqual(await countNotations({ pgnFiles: () => files }));
  });
});

test("input without games is an error", async () => {
  await expect(countNotations("")).rejects.toMatchObject({ code: "no-games" });
});

test("a game that only the text after it shows to be one has its examples", async () => {
  const { examples } = await countNotations('e6 3. N[Event "One"]\n\n1. d4 *', { asWritten: true });
  expect(examples.e6).toMatchObject([{ san: "e6", game: 1 }]);
});

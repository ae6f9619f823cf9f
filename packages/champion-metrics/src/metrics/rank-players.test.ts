import { seededPicker } from "@plywise/tooling/random-games";
import { thrownBy } from "@plywise/tooling/testing";
import { describe, expect, test } from "vitest";
import {
  analysisOf,
  BY_ENGINE,
  fall,
  gameWith,
  gameWithBlunders,
  plyOf,
} from "../fixtures/analyses";
import { describeCareers } from "./careers";
import { rankPlayers } from "./rank-players";
import { summariseRanks } from "./summary";
import { canTellApart, tiedRanksOf } from "./ties";

const gamesOf = (White, blunders, tags = {}) =>
  blunders.map((count) => gameWithBlunders({ White, ...tags }, count));

describe("percent better", () => {
  // Each side has one move of complexity 40. White loses 10 there and Black 30, so 20 is expected.
  const complex = (error) => ({ ...fall(0, -error), iteration: 4, earlierScore: 100 });
  const moves = {
    [plyOf(20, "white")]: complex(10),
    [plyOf(20, "black")]: complex(30),
    [plyOf(21, "black")]: complex(500),
  };
  const analysis = analysisOf([gameWith({}, moves)]);

  test("compares with a table that is built before any player filter, without blunders", () => {
    const { players, expectedErrors } = rankPlayers(analysis, { players: ["White"] });
    expect(players).toMatchObject([{ name: "White", percentBetter: 50 }]);
    expect(expectedErrors.bins.filter(({ moves }) => moves > 0)).toEqual([
      { from: 0, moves: 47, averageError: 0 },
      { from: 30, moves: 2, averageError: 20 },
    ]);
    expect(rankPlayers(analysis, { players: ["Black"] }).players[0].percentBetter).toBe(-50);
  });

  test("takes a saved table, but only one of the same settings", () => {
    const expectedErrors = JSON.parse(JSON.stringify(rankPlayers(analysis).expectedErrors));
    const club = [gameWith({}, { [plyOf(20, "white")]: complex(5) })];
    expect(
      rankPlayers(analysisOf(club), { expectedErrors, players: ["White"] }).players[0]
        .percentBetter,
    ).toBe(75);
    const deeper = analysisOf(club, { ...BY_ENGINE, engine: { ...BY_ENGINE.engine, depth: 11 } });
    expect(thrownBy(() => rankPlayers(deeper, { expectedErrors })).code).toBe("settings-mismatch");
  });
});

describe("filters", () => {
  const analysis = analysisOf([
    gameWith({ Date: "1950.??.??", Event: "Moscow", Result: "1/2-1/2" }),
    gameWith({ Date: "1960.01.02", Event: "Moscow sim" }),
    gameWith({ Date: "1970", Event: "Herceg Novi blitz", Result: "0-1" }),
    gameWith({ Date: "????.??.??", Event: "Club", TimeControl: "180+2", Result: "*" }),
    gameWith({ Date: "1980.01.01", Event: "Simferopol", TimeControl: "5400+30" }),
  ]);

  test.each([
    [{}, 5, 62.5],
    [{ draws: "exclude" }, 4, 200 / 3],
    [{ since: "1960", until: "1970" }, 2, 50],
    [{ since: "1960-01-03", until: "1980-01-01" }, 2, 50],
    [{ event: "moscow" }, 2, 75],
    [{ blitz: "exclude" }, 3, 250 / 3],
    [{ exhibitions: "exclude" }, 4, 50],
  ])("%j leaves %i games", (filter, games, pointsPercent) => {
    expect(rankPlayers(analysis, { ...filter, players: ["White"] })).toMatchObject({
      games,
      players: [{ games, pointsPercent }],
    });
  });

  test("Black has the points that White has not", () => {
    expect(rankPlayers(analysis, { players: ["Black"] }).players[0].pointsPercent).toBe(37.5);
  });

  test.each([
    [{ Event: "Grand Rapids" }, 1],
    [{ Event: "Club 90 min" }, 1],
    [{ Event: "Sofia m 25'" }, 0],
    [{ TimeControl: "1800+30" }, 1],
    [{ TimeControl: "1799+30" }, 0],
  ])("without blitz, %j leaves %i games", (tags, games) => {
    expect(rankPlayers(analysisOf([gameWith(tags)]), { blitz: "exclude" }).games).toBe(games);
  });

  test.each([
    [{ players: ["Nobody"] }, "unknown-player"],
    [{ draws: "maybe" }, "invalid-argument"],
    [{ method: "elo" }, "invalid-argument"],
    [{ method: { blunderloss: 1 } }, "invalid-argument"],
    [{ method: { firstMove: 41 } }, "invalid-argument"],
    [{ minMoves: Number.NaN }, "invalid-argument"],
  ])("%j is refused", (options, code) => {
    expect(thrownBy(() => rankPlayers(analysis, options)).code).toBe(code);
  });
});

describe("uncertainty", () => {
  const alternating = (low, high) =>
    Array.from({ length: 100 }, (_, index) => (index % 2 ? high : low));
  const analysis = analysisOf([
    ...gamesOf("Careful", alternating(0, 2)),
    ...gamesOf("Alike", [...alternating(0, 2), 3]),
    ...gamesOf("Wild", alternating(2, 4)),
    ...gamesOf("Guest", [0]),
  ]);
  const { players } = rankPlayers(analysis);
  const [opponent, careful, alike, wild, guest] = players;

  test("an interval is as wide as the games' spread says", () => {
    // A game has 40 ± 40 blunders per 1,000 moves, so the mean of 100 has a standard error of 4.
    const [low, high] = careful.intervals.blundersPer1000;
    expect(careful.blundersPer1000).toBe(40);
    expect(Math.abs(low - (40 - 1.96 * 4))).toBeLessThan(1.5);
    expect(Math.abs(high - (40 + 1.96 * 4))).toBeLessThan(1.5);
    expect(rankPlayers(analysis).players).toEqual(players);
  });

  test("no blunder is not certainty", () => {
    expect(opponent.intervals.blundersPer1000).toEqual([0, 3000 / (302 * 25)]);
  });

  test("players who cannot be told apart share their range of ranks", () => {
    expect(players.map(({ name, rank, tiedRanks }) => [name, rank, tiedRanks])).toEqual([
      ["Black", 1, [1, 1]],
      ["Careful", 2, [2, 3]],
      ["Alike", 3, [2, 3]],
      ["Wild", 4, [4, 4]],
      ["Guest", null, null],
    ]);
    expect([alike, wild].map((other) => canTellApart(other, careful, "blundersPer1000"))).toEqual([
      false,
      true,
    ]);
  });

  test("only the arms that point at each other count", () => {
    const figures = (accuracy, interval) => ({ accuracy, intervals: { accuracy: interval } });
    // The gap is 6. Arms of 3 and 4 make a margin of 5, and arms of 30 and 40 one of 50.
    expect(canTellApart(figures(50, [20, 53]), figures(56, [52, 96]), "accuracy")).toBe(true);
    expect(canTellApart(figures(50, [47, 80]), figures(56, [16, 60]), "accuracy")).toBe(false);
  });

  test("ties among many players are those of all pairs", () => {
    const pick = seededPicker(1);
    const ranked = Array.from({ length: 150 }, (_, index) => {
      const value = 1000 - 5 * index;
      return { accuracy: value, intervals: { accuracy: [value - pick(60), value + pick(20)] } };
    });
    const expected = ranked.map((ours) => {
      const isTied = (theirs) => !canTellApart(ours, theirs, "accuracy");
      return [ranked.findIndex(isTied) + 1, ranked.findLastIndex(isTied) + 1];
    });
    expect(tiedRanksOf(ranked, "accuracy")).toEqual(expected);
  });

  test("one game gives few moves and no interval", () => {
    expect(guest).toMatchObject({ hasFewMoves: true, intervals: { blundersPer1000: null } });
  });
});

test("a method that needs more than was searched says what is missing", () => {
  const game = gameWith({}, { 40: { bestScore: 0, playedScore: -80 }, 41: { depths: undefined } });
  const analysis = analysisOf([{ ...game, moves: game.moves.slice(30, 80) }]);
  expect(rankPlayers(analysis).games).toBe(1);
  expect(() => rankPlayers(analysis, { method: { blunderLoss: 80 } })).toThrow(
    "1 move not verified",
  );
  expect(thrownBy(() => rankPlayers(analysis, { method: "guid-bratko" }))).toMatchObject({
    code: "incomplete-analysis",
    details: { unsearched: 18, withoutSecondLines: 1, unverified: 0 },
  });
});

describe("careers", () => {
  const career = (name, byYear, tags) =>
    Object.entries(byYear).flatMap(([year, blunders]) =>
      gamesOf(name, [blunders], { Date: `${year}.??.??`, ...tags }),
    );
  const analysis = analysisOf([
    ...career("Peaky", { 1950: 0, 1951: 5, 1952: 1, 1953: 1, 1954: 8 }),
    ...career("Steady", { 1950: 2, 1951: 2 }),
    ...career("Steady", { 1952: 0 }, { Result: "1/2-1/2" }),
  ]);
  const options = { players: ["Peaky", "Steady"], minMoves: 25 };

  test("have figures by year and age, and best spans", () => {
    const [peaky, steady] = describeCareers(analysis, {
      ...options,
      birthYears: { Peaky: 1930, Absent: 1900 },
    });
    expect(peaky.years.slice(0, 2)).toMatchObject([
      { year: 1950, age: 20, blunders: 0 },
      { year: 1951, age: 21, blunders: 5 },
    ]);
    expect(steady.years[0].age).toBeNull();
    expect(
      peaky.bestSpans.map(({ years, fromYear, toYear, blundersPer1000 }) => [
        years,
        fromYear,
        toYear,
        blundersPer1000,
      ]),
    ).toEqual([
      [1, 1950, 1950, 0],
      [2, 1952, 1953, 40],
      [3, 1950, 1952, 80],
      [5, 1950, 1954, 120],
      [10, 1950, 1954, 120],
      [15, 1950, 1954, 120],
    ]);
  });

  test("of unknown players get no place in the summary", () => {
    const games = career("NN", { 1950: 0 }, { Black: "?" });
    expect(summariseRanks(analysisOf(games), { minMoves: 1 }).withDraws).toEqual([]);
  });

  test("are summed up by mean rank, with draws and without", () => {
    const { withDraws, withoutDraws } = summariseRanks(analysis, options);
    expect(withDraws[0]).toEqual({
      name: "Steady",
      meanRank: 7 / 6,
      spanRanks: { 1: 1.5, 2: 1.5, 3: 1, 5: 1, 10: 1, 15: 1 },
    });
    expect(withoutDraws[0].spanRanks).toEqual({ 1: 2, 2: 2, 3: 1.5, 5: 1, 10: 1, 15: 1 });
  });
});

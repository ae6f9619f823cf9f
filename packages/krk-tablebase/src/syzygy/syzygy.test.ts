import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game, Position } from "@plywise/movegen";
import { seededPicker } from "@plywise/tooling/random-games";
import { scratchFolder } from "@plywise/tooling/scratch";
import { needCorpus, needProgram, thrownBy } from "@plywise/tooling/testing";
import { expect, onTestFinished, test } from "vitest";
import { fathomsOpinion, opinionOf } from "../../fixtures/fathom";
import { randomPosition } from "../../fixtures/random-positions";
import { writeRookFiles } from "../../fixtures/syzygy-writer";
import { generatedTables, probe, syzygyTables, Tablebase, whenRead } from "../index";
import { syzygyFolder } from "../node";
import { numberingOf } from "./numbering";

const ROOK_FILES = writeRookFiles();
const MATE_IN_16 = "8/8/2R5/3k4/8/8/8/1K6 w - - 0 1";
const LUCENA = "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1";

const over = (open, options) => new Tablebase([syzygyTables({ open }, options)]);
const changing = (file, change) =>
  over((name) => (name === file ? change(ROOK_FILES.get(name)) : ROOK_FILES.get(name)));
const ofCorpus = (context) =>
  new Tablebase([syzygyTables(syzygyFolder(needCorpus(context, "syzygy")))]);
const withClock = (position, halfmoves) => Position.fromSetup({ ...position.toSetup(), halfmoves });

test("files know no distance to mate, and their line mates all the same", () => {
  const tablebase = changing();
  const { dtz, ...verdict } = tablebase.probe(MATE_IN_16);
  expect(verdict).toEqual({
    result: "win",
    plies: null,
    withoutMoveRule: { result: "win", plies: null },
  });
  expect([30, 31]).toContain(dtz);
  const line = tablebase.bestLine(MATE_IN_16);
  expect([line.length, new Game({ start: MATE_IN_16, moves: line }).outcome().winner]).toEqual([
    31,
    "white",
  ]);
});

test("a result that hangs on a rounded ply is searched out, or marked as uncertain", () => {
  const [tablebase, pick] = [changing(), seededPicker(3)];
  let rounded = 0;
  for (let trial = 0; trial < 40; trial++) {
    const position = randomPosition("KRK", pick);
    const { dtz, result } = probe(position);
    if (!dtz) continue;
    if (tablebase.probe(position).dtz < dtz) rounded++;
    const verdicts = [99, 100, 101, 102].map((end) =>
      tablebase.probe(withClock(position, end - dtz)),
    );
    expect(
      verdicts.map((verdict) => verdict.result),
      `${position}`,
    ).toEqual([result, result, "draw", "draw"]);
    expect(
      verdicts.filter(({ isUncertain }) => isUncertain),
      `${position}`,
    ).toHaveLength(dtz > 6 ? 1 : 0);
  }
  expect(rounded).toBeGreaterThan(20);
});

test("the first source that covers a position answers", () => {
  const syzygy = syzygyTables({ open: (name) => ROOK_FILES.get(name) });
  expect(new Tablebase([generatedTables(), syzygy]).probe(MATE_IN_16).plies).toBe(31);
  const tablebase = new Tablebase([syzygy, generatedTables()]);
  expect([MATE_IN_16, "k7/8/1K6/8/8/8/8/6Q1 w"].map((fen) => tablebase.probe(fen).plies)).toEqual([
    null,
    1,
  ]);
});

test("a missing file is named, and canProbe says so first", () => {
  for (const [tablebase, fen, words] of [
    [changing("KRvK.rtbz", () => undefined), MATE_IN_16, "KRvK.rtbz"],
    [changing(), "1K1k4/1P5p/8/8/8/8/r6P/2R5 b", "KRPPvKRP.rtbw"],
  ]) {
    expect(tablebase.canProbe(fen)).toBe(false);
    expect(thrownBy(() => tablebase.probe(fen))).toMatchObject({
      code: "missing-table",
      message: expect.stringContaining(words),
    });
  }
  expect(thrownBy(() => changing().probe("1K1k4/1P4pp/8/8/8/8/r6P/2R5 b")).code).toBe(
    "too-many-men",
  );
  expect(thrownBy(() => changing().probe("4k3/8/8/8/8/8/8/4K2R w K")).code).toBe("castling-rights");
});

test.for([
  ["is empty", "damaged-table", "ends too soon", () => new Uint8Array()],
  ["is cut off", "damaged-table", "should have", (bytes) => bytes.subarray(0, -640)],
  ["is a web page", "damaged-table", "does not begin", () => Buffer.from("<html>".repeat(99))],
  ["has a hole", "damaged-table", "does not add up", (bytes) => bytes.slice().fill(0, 5000)],
  ["is the other kind", "wrong-table", "distances, not results", () => ROOK_FILES.get("KRvK.rtbz")],
  ["is another ending's", "wrong-table", "holds KQK, not KRK", (bytes) => bytes.with(7, 0x55)],
])("a file that %s is refused", ([, code, words, change]) => {
  expect(thrownBy(() => changing("KRvK.rtbw", change).probe(MATE_IN_16))).toMatchObject({
    code,
    place: { file: "KRvK.rtbw" },
    message: expect.stringContaining(words),
  });
});

test("files may take time to open and to read", async () => {
  const tablebase = over(async (name) => {
    const bytes = ROOK_FILES.get(name);
    return (
      bytes && {
        size: bytes.length,
        read: async (offset, length) => bytes.slice(offset, offset + length),
      }
    );
  });
  expect(thrownBy(() => tablebase.probe(MATE_IN_16)).code).toBe("not-read-yet");
  const lines = await Promise.all([1, 2].map(() => whenRead(() => tablebase.bestLine(MATE_IN_16))));
  expect(lines).toEqual([1, 2].map(() => changing().bestLine(MATE_IN_16)));
  const offline = over(() => Promise.reject(new Error("offline")));
  await expect(whenRead(() => offline.probe(MATE_IN_16))).rejects.toThrow("offline");
});

test("a folder's files may be sorted into folders, and a folder with none is refused", () => {
  const folder = scratchFolder(onTestFinished);
  expect(thrownBy(() => syzygyFolder(folder)).code).toBe("missing-table");
  expect(thrownBy(() => syzygyFolder(join(folder, "typo"))).code).toBe("unreadable-file");
  for (const [name, bytes] of ROOK_FILES) {
    mkdirSync(join(folder, name.slice(-1)));
    writeFileSync(join(folder, name.slice(-1), name), bytes);
  }
  const source = syzygyTables(syzygyFolder(folder));
  expect(new Tablebase([source]).probe(MATE_IN_16).result).toBe("win");
  source.unload();
  expect(new Tablebase([source]).probe(MATE_IN_16).result).toBe("win");
  source.unload();
});

test("seven men number more positions than 32 bits hold", () => {
  // Three men can stand in 31,332 ways that symmetry does not make alike.
  expect(numberingOf([5, 4, 3, 2, 13, 12, 11], 0, [0]).positions).toBe(31_332 * 61 * 60 * 59 * 58);
});

test("Fathom agrees on the result, the distance and every move, in each real file", (context) => {
  const [fathom, folder] = [needProgram(context, "fathom"), needCorpus(context, "syzygy")];
  const [tablebase, pick] = [ofCorpus(context), seededPicker(4)];
  const endings = readdirSync(folder).flatMap(
    (name) => /^(.+)\.rtbw$/.exec(name)?.[1].replace("v", "") ?? [],
  );
  expect(endings).toHaveLength(41);
  for (const position of [...endings, ...endings].map((ending) => randomPosition(ending, pick))) {
    if (position.countLegalMoves() === 0) continue;
    const { dtz, ...opinion } = fathomsOpinion(fathom, folder, position);
    expect(opinionOf(tablebase, position), `${position}`).toEqual(opinion);
    expect(tablebase.probe(position).dtz ?? dtz, `${position}`).toBe(dtz);
  }
});

test("real files win the Lucena position, and know a win that the rule takes away", (context) => {
  const tablebase = ofCorpus(context);
  expect(new Game({ start: LUCENA, moves: tablebase.bestLine(LUCENA) }).outcome().winner).toBe(
    "white",
  );
  expect(tablebase.probe("8/8/8/8/8/K1B5/3n4/2k2B2 w")).toMatchObject({
    result: "draw",
    withoutMoveRule: { result: "win" },
  });
  const { moves } = tablebase.review({ start: LUCENA, moves: ["Rc7", "Rb2", "Rc2"] });
  expect(moves.map(({ judgement }) => judgement)).toEqual(["best", "best", "winToLoss"]);
});

test("a small cache gives the same answers, and a review leaves out what a missing file hides", (context) => {
  const folder = needCorpus(context, "syzygy");
  const [files, pick] = [syzygyFolder(folder), seededPicker(9)];
  const [small, large] = [over(files.open, { megabytes: 1 }), ofCorpus(context)];
  for (let trial = 0; trial < 200; trial++) {
    const position = randomPosition("KRPKR", pick);
    expect(small.probe(position)).toEqual(large.probe(position));
  }
  const partial = over((name) =>
    name.startsWith("KRNvKR") ? undefined : readFileSync(join(folder, name)),
  );
  const { moves } = partial.review({
    start: "8/1P2k3/K7/8/8/8/7r/3R4 w",
    moves: ["b8=Q", "Ra2+"],
  });
  expect(moves.map(({ san }) => san)).toEqual(["Ra2+"]);
});

test("a position is settled wherever its moves are, so that no move improves on it", (context) => {
  const fen = "8/5k2/1Q6/K6p/8/8/8/8 b - - 94 90";
  const tablebase = ofCorpus(context);
  const results = [tablebase.probe(fen), tablebase.rankMoves(fen)[0]].map(({ result }) => result);
  expect(results).toEqual(["draw", "draw"]);
  expect(tablebase.review({ start: fen, moves: ["Kg7"] }).moves[0].judgement).toBe("best");
});

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parseGames } from "@plywise/pgn";
import { expect, test } from "vitest";
import { openLab } from "./fixtures/browser";

const ME = "<img src=x>";
const game = (White, Black, date, moves, tags = "") =>
  `[White "${White}"]\n[Black "${Black}"]\n[Date "${date}"]\n${tags}\n${moves} *\n\n`;

/** The earlier game misses Re8+ Rxe8 Rxe8#, and the later one allows Scholar's Mate. */
const MY_GAMES =
  game(ME, "B", "2024.01.01", "1. h3", '[FEN "2r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"]\n') +
  game(
    "<i>A</i>",
    ME,
    "2024.02.02",
    "3... Nf6 4. Qxf7#",
    '[FEN "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"]\n',
  );

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

test("a review shows each mistake with its arrows, reason and lines", async (context) => {
  const { page, reads, hasOn, hasInView, drop, press } = await openLab(context, "defend");
  await drop({ "mine.pgn": MY_GAMES });
  await reads("#answer").toMatch(/^<img src=x> made \d blunders? in 2 games, and no weakness/);
  await reads("#bad-move").toMatch(/^3\.\.\. Nf6\?\?blunder.* to #-1$/);
  await reads("#reason").toContain("Qxf7");
  await reads("#caption").toBe("Against <i>A</i>, 2024.02.02");
  const arrow = (color) => page.getAttribute(`#board .arrow.${color}`, "data-arrow");
  expect([await arrow("red"), await arrow("yellow")]).toEqual(["g8f6", "h5f7"]);

  await page.click("#played-line >> text=Qxf7#");
  await hasOn("f7").toBe("wq");
  await press("ArrowRight");
  await reads("#position-in-list").toBe("2 of 2");
  for (const part of ["#board", "#bad-move"]) await hasInView(part);

  await page.reload();
  await reads("#bad-move").toMatch(/^1\. h3\?/);
  expect(await arrow("green")).toBe("e2e8");
  expect(parseGames(await saved(page, "#save-games"))).toHaveLength(2);
  expect(await saved(page, "#save-puzzles")).toContain("1. Re8+ Rxe8 2. Rxe8#");
  expect(await saved(page, "#save-report")).toContain("a back-rank mate");
});

test("a puzzle refuses wrong moves, answers right ones, and stays solved", async (context) => {
  const { page, square, reads, hasOn, hasInView, drop, enter } = await openLab(context, "review");
  await drop({ "mine.pgn": MY_GAMES });
  await reads("#answer").toContain("in 2 games");
  await page.click("#view-puzzles");
  await page.click("#mistakes >> text=mate in 2");
  await reads("#task").toBe("White to play: mate in 2.");
  await enter("#move", "h3");
  await reads("#result").toBe("h3 is what you played then. Try again.");
  await hasInView("#result");
  await page.click("#solution");
  await reads("#result").toMatch(/^The solution is Re8\+ Rxe8 Rxe8#\. The game went 1\. h3/);
  await reads("#mistakes").not.toContain("✓");

  await page.click("#mistakes >> text=mate in 2");
  await hasOn("e2").toBe("wr");
  await page.click("#hint");
  expect(await page.getAttribute("#board g:has(> .marker-circle-primary)", "data-square")).toBe(
    "e2",
  );
  await square("e2").dragTo(square("e8"));
  await reads("#result").toBe("Re8+ is right. The reply is Rxe8: go on.");
  await enter("#move", "Rxe8");
  await reads("#result").toMatch(/^Solved with Rxe8#!/);

  await page.reload();
  await reads('#mistakes [aria-current="true"]').toMatch(/✓White to play: mate in 2/);
});

test("a review waits for a name, takes the latest 50 games, and then more", async (context) => {
  const { page, reads, drop } = await openLab(context, "review");
  // With their own evaluations, only the oldest game's blunder needs a search.
  const years = Array.from({ length: 50 }, (_, index) => 1970 + index);
  const quiet = years.map((year) => game("?", "?", `${year}.01.01`, "1. e4 {[%eval 0.2]}"));
  const oldest = game(
    "?",
    "?",
    "1900.01.01",
    "1. f3 {[%eval 0]} e5 {[%eval 0]} 2. g4 {[%eval #-1]}",
  );
  await drop({ "old.pgn": oldest, "new.pgn": quiet.join("") });
  await reads("#answer").toBe("Pick your name to begin.");
  await page.selectOption("#player", "White (unnamed)");
  await reads("#reviewed").toContain("of 50 games");

  await page.reload();
  await reads("#go-on").toBe("Review 1 more");
  await reads("#answer").toContain("White (unnamed) made 0 blunders in 50 games,");
  await page.click("#go-on");
  await reads("#bad-move").toContain("2. g4??");
});

test("the rarest moves are the player's own, and names stay text", async (context) => {
  const { page, reads, hasOn, drop } = await openLab(context, "rarity");
  await page.click("#sample");
  await reads("#rarest li").toMatch(/^Kd2#11,997 times on LichessLasker, Edward/);

  const mine = game(ME, "B", "?", "1. f3 e5 2. g4 Qh4#") + game("A", ME, "?", "1. Nh3 a5");
  await drop({ "<b>.pgn": `1. Ke3 *\n\n${mine}` });
  await reads("#read").toBe("2 games in <b>.pgn. Skipped: 1 bad game.");
  await reads("#faults").toContain('<b>.pgn:1: game 1: "Ke3" is illegal');
  await reads("#counted").toBe("The rarest of <img src=x>'s 3 moves in 2 games.");
  const listed = await page.locator("#rarest b").allTextContents();
  expect(listed.sort()).toEqual(["a5", "f3", "g4"]);

  await page.selectOption("#player", "B");
  await reads("#rarest li").toMatch(/^Qh4#[\d,]+ times on Lichess<img src=x> – B$/);
  await reads("#caption").toBe("Before 2... Qh4# in <img src=x> – B");
  await hasOn("g4").toBe("wp");
});

test("a list outlasts leaving the page, wrong files and a reload", async (context) => {
  const { page, reads, hasInView, drop } = await openLab(context, "rarity");
  await drop({ "good.pgn": "1. f3 e5 2. g4 Qh4# 0-1" }, "defend");
  await reads("#read").toBe("1 game in good.pgn.");
  await page.goBack();
  await page.click("#rarest >> text=g4");

  for (const [content, advice] of [
    [gzipSync("1. e4 *"), "it is compressed; unpack it first."],
    [Buffer.from('[Event "?"]\n\n1. e4 *', "utf16le"), "save it as UTF-8."],
    ["C:\\games.pgn", "choose that file instead."],
    ["version https://git-lfs", "download the file itself."],
    ["1. Sf3 Sf6 *", "this page reads only English ones."],
    ["", "the input is empty."],
  ]) {
    const buffer = Buffer.from(content);
    await page.setInputFiles("#files", { name: "wrong", mimeType: "text/plain", buffer });
    await reads("#problem").toContain(`${advice} Your earlier games are still here.`);
  }
  await hasInView("#problem");
  expect(await page.locator("#rarest li").count()).toBe(4);

  await page.reload();
  await reads("#caption").toBe("Before 2. g4 in ? – ?");
});

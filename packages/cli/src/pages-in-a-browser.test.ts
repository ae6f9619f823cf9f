import { championsPage } from "@plywise/report/champions/page";
import { playerReviewPage } from "@plywise/report/review/page";
import { launchChromium } from "@plywise/tooling/chromium";
import { plywise } from "@plywise/tooling/plywise-command";
import { needProgram } from "@plywise/tooling/testing";
import { afterAll, expect, test } from "vitest";

const PLAYERS = '[White "Wojtaszek-Przepiorka, Radoslaw"]\n[Black "Vachier-Lagrave, Maxime"]\n';
const ENDING = `${PLAYERS}[FEN "8/8/2R5/3k4/8/8/8/1K6 w - - 0 1"]\n\n1. Rc2 Kd4 2. Rc3 Kxc3 1/2-1/2\n`;
const AGREED = '[FEN "k7/8/1K6/8/8/8/8/7R w - - 0 1"]\n\n1/2-1/2\n';
const GAME = `${PLAYERS}\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n`;
const STARTS = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -\n".repeat(12);
const QUICK = ["--engine", "builtin", "--depth", "3", "--threads", "1"];

const BEFORE_THE_MATE = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3\n";
const HANGING_QUEEN = "3r2k1/5ppp/8/8/3Q4/8/5PPP/6K1 b - - 0 1\n";

let browser = null;
afterAll(() => browser?.close());

/** Runs in the page: the cells that a reader cannot see whole, and numbers that break over lines. */
function cutCells() {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const isCut = (cell) =>
    cell.getBoundingClientRect().right > cell.closest(".table").getBoundingClientRect().right + 1 ||
    cell.scrollWidth > cell.clientWidth + 1;
  function isBroken(cell) {
    if (!cell.matches(".number:not([data-label], :empty)")) return false;
    const range = document.createRange();
    range.selectNode(cell.firstChild);
    return range.getClientRects().length > 1;
  }
  const cells = [...document.querySelectorAll("td")];
  return cells.filter((cell) => isCut(cell) || isBroken(cell)).map((cell) => cell.textContent);
}

/** Each term, and the words that explain it. */
const TERMS = [
  [/\bpl(y|ies)\b/i, /\ba ply is\b/i],
  [/sigma/i, /or sigma: /],
  [/move rule/, /move rule (draws|a game is drawn)/],
  [/fitted weights/, /fitted weights are/],
  [/article weights/, /article weights are/],
  [/the article/, /"Think Like a Chess Engine"/],
  [/Looks/, /Looks is the score/],
  [/centipawn/i, /hundredths? of a pawn/],
  [/Points %/, /Points %: /],
  [/blunder/i, /A blunder loses/],
  [/\bKRK\b/, /king and rook against king/i],
];
/** An explanation may follow its term by a sentence or two, but not by a table. */
const CHARACTERS_TO_WAIT = 350;

function unexplainedTerms(text) {
  const isLate = ([term, explanation]) =>
    term.test(text) &&
    !(explanation.test(text) && text.search(explanation) < text.search(term) + CHARACTERS_TO_WAIT);
  return TERMS.filter(isLate).map(([term]) => term);
}

async function open(context, html) {
  browser ??= await launchChromium(needProgram(context, "chromium"));
  const page = await browser.newPage({ viewport: { width: 390, height: 700 } });
  context.onTestFinished(() => page.close());
  await page.setContent(html);
  return page;
}

const pageOf = (args, input) => plywise([...args, "--html", "-"], { input }).stdout;

test.for([
  [["endgame", "--review", "-", "--no-cache"], ENDING, "threw away 1 win"],
  [
    ["endgame", "-", "--no-cache"],
    "8/8/8/3k4/8/2R5/8/1K6 b\n",
    "No move is better than another",
    ["mated in 15"],
  ],
  [
    ["endgame", "--review", "-", "--no-cache"],
    AGREED,
    "no move threw away",
    ["by agreement or on time"],
  ],
  [["endgame", "--stats", "KRK", "--no-cache"], "", "in 16 moves at most"],
  [
    ["simulate", "--games", "300"],
    "",
    "too close to tell who leads",
    ["White plays the odd plies"],
  ],
  [["simulate", "--games", "60", "--starts", "-"], STARTS, "No start is shown to favour White"],
  [
    ["champions", "-", ...QUICK, "--first-move", "1", "--min-moves", "1"],
    GAME,
    "Radoslaw played best",
  ],
  [["review", "-", ...QUICK, "--player", "Vachier-Lagrave"], GAME, "Maxime made 1 blunder"],
  [["eval", "-"], HANGING_QUEEN, "Without looking ahead, White stands better"],
  [
    ["eval", "-", "--move", "Rxd4"],
    HANGING_QUEEN,
    "taking the undefended queen",
    ["Without looking ahead, Rxd4 is worth"],
  ],
  [
    ["explain", "-", "--move", "Nf6"],
    BEFORE_THE_MATE,
    "It allows Qxf7#",
    ["Red is the move played", "Scores are in pawns"],
  ],
  [["search", "-", "--depth", "4", "--ladder-nodes", "5000"], HANGING_QUEEN, "Black stands better"],
  [
    ["rarity", "-"],
    `[Date "1985.??.??"]\n${GAME}\n${GAME}`,
    "The rarest move by Lichess's counts is Qxf7#",
    ["Maxime, 1985\n", "is there twice"],
  ],
  [["exact", "--ply", "6"], "", "Black can mate first, at ply 4", ["the standard start"]],
])("%s opens with its answer, explains its terms, and cuts nothing off", async (row, context) => {
  const [args, input, answer, phrases = []] = row;
  const page = await open(context, pageOf(args, input));
  const text = await page.innerText("main");
  expect(unexplainedTerms(text)).toEqual([]);
  for (const phrase of phrases) expect(text).toContain(phrase);
  const verdict = page.locator(".verdict").first();
  expect(await verdict.textContent()).toContain(answer);
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 700 });
    const { y, height } = await verdict.boundingBox();
    expect(y + height).toBeLessThan(700);
    expect(await page.evaluate(cutCells)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("a bad move's heading does not praise it with a figure that sees no reply", async (context) => {
  const page = await open(context, pageOf(["eval", "-", "--move", "Nf6"], BEFORE_THE_MATE));
  expect(await page.textContent("h1")).toBe("3... Nf6");
});

test("a ranking explains its columns above them, and does not magnify a tiny gap", async (context) => {
  const args = ["champions", "-", ...QUICK, "--first-move", "1", "--min-moves", "1", "--json"];
  const ranking = JSON.parse(plywise(args, { input: GAME }).stdout);
  const players = ranking.players.map((player, index) => ({
    ...player,
    complexity: 50 + index / 50,
    intervals: { ...player.intervals, complexity: [40, 60] },
  }));
  const page = await open(context, championsPage({ ...ranking, players }));
  const topOf = async (locator) => (await locator.first().boundingBox()).y;
  expect(await topOf(page.getByText("Points %: "))).toBeLessThan(
    await topOf(page.locator("table")),
  );

  const dots = await page.locator('.phone[aria-label$="and complexity"] circle').all();
  const [one, other] = await Promise.all(dots.map((dot) => dot.boundingBox()));
  expect(Math.abs(one.x - other.x)).toBeLessThan(2);
});

test("a phone keeps both counts of a motif beside its name", async (context) => {
  const args = ["review", "-", ...QUICK, "--player", "Vachier-Lagrave", "--json"];
  const review = JSON.parse(plywise(args, { input: GAME }).stdout);
  const byMotif = [{ name: "capturingDefender", allowed: 123, missed: 456 }];
  const page = await open(context, playerReviewPage({ ...review, byMotif }));
  const boxOf = (name) => page.locator(`td:text-is("${name}")`).boundingBox();
  expect((await boxOf("456")).y).toBe((await boxOf("123")).y);
});

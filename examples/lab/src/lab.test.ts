import { INITIAL_FEN } from "@plywise/movegen";
import { expect, test } from "vitest";
import { openLab } from "./fixtures/browser";

test("a position is explained and searched, and moves come by mouse or keyboard", async (context) => {
  const { page, square, reads, hasOn, hasInView, enter, press } = await openLab(
    context,
    "evaluate",
  );
  await reads("#caption").toBe("White to move.");
  expect(await page.inputValue("#fen")).toBe(INITIAL_FEN);
  await enter("#fen", "r1bqkbnr/1pp2ppp/p1p5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 5");
  await reads("#terms").toMatch(/c6.*doubled/);
  await enter("#move", "Ke3");
  await reads("#problem").toContain('"Ke3" is illegal');

  await square("e1").dragTo(square("g1"));
  await reads("#caption").toBe("5. O-O. Black to move.");
  await hasOn("f1").toBe("wr");

  await enter("#fen", "8/8/8/8/8/2k5/2p5/K7 b - - 0 1");
  await reads("#score").toMatch(/^-/);
  await page.focus("#board svg");
  await press("ArrowRight", "ArrowRight", "ArrowUp", "Enter", "ArrowDown", "Enter");
  await page.waitForSelector('#board [data-piece="bq"]:focus');
  await press("ArrowUp", "Enter");
  await reads("#caption").toBe("1... c1=R+. White to move.");
  await hasOn("c1").toBe("br");

  await enter("#fen", "r7/8/8/8/8/1p6/PP6/KBk5 b - - 0 1");
  await reads("#candidates li").toMatch(/^#-2Ra3.*Black plays Ra3.*#, mate/);
  await reads("#depth").toBe("6 moves ahead");
  await page.click("#candidates button");
  await reads("#caption").toBe("1... Ra3. White to move.");
  await reads("#verdict").toMatch(/^Ra3: Black plays Ra3.*mate/);
  for (const part of ["#board", "#verdict"]) await hasInView(part);
});

test("another move starts a variation, which can be noted, promoted and deleted", async (context) => {
  const { page, reads, hasOn, enter } = await openLab(context, "evaluate");
  for (const san of "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6".split(" ")) await enter("#move", san);
  await page.click("#moves >> text=3. Bb5");
  await enter("#move", "Nf6");
  await enter("#comment", "<b>Berlin</b>");
  await reads("#moves div").toBe("3... Nf6<b>Berlin</b>");

  await page.click("#promote");
  await reads("#moves div").toBe("3... a64. Bxc6dxc6");
  await reads("#pgn").toContain("3. Bb5 Nf6 { <b>Berlin</b> } (3... a6 4. Bxc6 dxc6) *");

  await page.click("#delete");
  await page.click("#forward");
  await hasOn("a6").toBe("bp");
  expect(await page.locator("#moves div").count()).toBe(0);
});

test("a reload, Back and the arrow keys keep the moves, notes and view", async (context) => {
  const { page, reads, facesBlack, enter, press } = await openLab(context, "evaluate");
  for (const san of ["d4", "d5", "c4"]) await enter("#move", san);
  await page.fill("#comment", "A gambit");
  await page.click("#flip");
  await press("ArrowLeft");

  for (const leave of [
    () => page.reload(),
    () => page.goto("about:blank").then(() => page.goBack()),
  ]) {
    await leave();
    await reads("#pgn").toContain("1. d4 d5 2. c4 { A gambit } *");
    await reads("#caption").toBe("1... d5. White to move.");
    await facesBlack();
  }
});

test("a double click does one thing, but steps may be quick", async (context) => {
  const { page, reads, enter } = await openLab(context, "evaluate");
  for (const san of ["e4", "e5", "Nf3", "Nc6", "Bb5"]) await enter("#move", san);
  await page.dblclick("#delete");
  await reads("#caption").toBe("2... Nc6. White to move.");
  await page.dblclick("#undo");
  await reads("#caption").toBe("1... e5. White to move.");

  // The second click comes when the list has been filled again.
  function click(detail) {
    const button = document.querySelector("#candidates button");
    button?.dispatchEvent(new MouseEvent("click", { detail, bubbles: true }));
    return Boolean(button);
  }
  for (const count of [1, 2]) await page.waitForFunction(click, count);
  expect(await page.textContent("#caption")).toMatch(/^2\. .*Black to move/);
});

test("a move that is half made ends with its position", async (context) => {
  const { page, square, reads, hasOn, enter, press } = await openLab(context, "evaluate");
  const picker = page.locator(".promotion-dialog");
  for (const leave of [() => page.click("#restart"), () => page.click('[href="#rarity"]')]) {
    await enter("#fen", "7k/1P6/8/8/8/8/8/K7 w - - 0 1");
    await hasOn("b7").toBe("wp");
    await square("b7").dragTo(square("b8"));
    await picker.waitFor();
    await leave();
    await picker.waitFor({ state: "detached" });
  }

  await page.goBack();
  const byKeyboard = async (...keys) => {
    await page.focus("#board svg");
    await press(...keys);
  };
  for (const [lift, place] of [
    [() => square("a1").click(), () => square("a2").click()],
    [() => byKeyboard("Enter"), () => byKeyboard("ArrowUp", "Enter")],
  ]) {
    await enter("#fen", "7k/1P6/8/8/8/8/8/K7 w - - 0 1");
    await hasOn("a1").toBe("wk");
    await lift();
    await page.waitForSelector("#board .marker-dot");
    await enter("#fen", "7k/2P5/8/8/8/8/8/K7 w - - 0 1");
    await place();
    await enter("#move", "Kb1");
    await reads("#pgn").toContain("1. Kb1 *");
  }
});

test("a pasted FEN replaces the old one, and an error shows in view", async (context) => {
  const { page, reads, hasInView, enter, press } = await openLab(context, "evaluate");
  const fen = "7k/1P6/8/8/8/8/8/K7 w - - 0 1";
  await page.fill("#comment", ` ${fen}`);
  await press("ControlOrMeta+A", "ControlOrMeta+X");
  await page.click("#fen");
  await press("ControlOrMeta+V");
  expect(await page.inputValue("#fen")).toBe(fen);

  await page.locator("footer").scrollIntoViewIfNeeded();
  await enter("#fen", "8/8/8");
  await reads("#problem").toContain("8/8/8");
  await hasInView("#problem");
  await page.click("#problem");
  await reads("#problem").toBe("");
});

test("a browser that stores nothing is told so, and the lab still works", async (context) => {
  const { page, reads, drop } = await openLab(context, "defend", () => {
    Storage.prototype.setItem = IDBFactory.prototype.open = () => {
      throw new Error("refused");
    };
  });
  await page.waitForSelector("#unkept");
  await drop({ "a.pgn": "1. e4 *" });
  await reads("#read").toBe("1 game in a.pgn.");
  expect(await page.isVisible("#unkept")).toBe(true);
});

test("a defence is judged, answered perfectly, and can be taken back", async (context) => {
  const { page, square, reads, facesBlack, enter } = await openLab(context, "defend");
  await reads("#outlook").toBe("With best play: mate in 16 moves.");
  await enter("#fen", "4k3/8/8/8/8/8/PPP5/4K3 w - - 0 1");
  await reads("#problem").toContain("has 5 men");

  // In the corner the king is mated at once.
  await enter("#fen", "1k6/7R/1K6/8/8/8/8/8 b - - 0 1");
  await reads("#outlook").toMatch(/mate in [2-9] moves/);
  await facesBlack();
  await square("b8").click();
  await square("a8").click();
  await reads("#caption").toBe("2. Rh8#. White wins by checkmate.");
  await reads("#feedback").toMatch(/^Ka8 leads to mate in 1 move; Kc8 led to/);

  await page.click("#undo");
  await reads("#outlook").toMatch(/mate in [2-9] moves/);
  await enter("#move", "Kc8");
  await reads("#feedback").toBe("Kc8 is perfect.");
});

test("a defence ends in a verdict, in view, whose slips can be tried again", async (context) => {
  const { page, reads, hasInView, enter } = await openLab(context, "defend");
  async function playOut(fen, ...sans) {
    await enter("#fen", fen);
    for (const san of sans) {
      await page.waitForSelector("#defences li", { state: "attached" });
      await enter("#move", san);
    }
  }
  await playOut("k7/2K5/8/8/8/8/8/1R6 b - - 0 1", "Ka7");
  await reads("#outlook").toBe("You lasted 1 move of the best possible 1. Perfect!");
  await playOut("8/8/8/8/8/8/1r6/K1k5 w - - 0 1");
  await reads("#problem").toBe("This game is over. Drawn by stalemate.");
  await playOut("7k/8/8/8/8/8/1r6/K7 w - - 0 1", "Kxb2");
  await reads("#outlook").toBe("You held the draw for 1 move, to the end. Perfect!");
  await playOut("k7/8/1K6/8/8/8/8/7R w - - 0 1", "Rh7", "Rh8#");
  await reads("#outlook").toBe("You mated in 2 moves; the best possible was 1.");
  await playOut("k7/8/K7/8/8/8/8/1R6 w - - 0 1", "Rb7");
  await reads("#outlook").toMatch(/^You drew after 1 move; you could have mated in \d/);
  await reads("#slips").toMatch(/^1. Rb7Lost the win/);

  await playOut("1k6/7R/1K6/8/8/8/8/8 b - - 0 1", "Ka8");
  await reads("#outlook").toMatch(/^You lasted 1 move of the best possible \d\.$/);
  const best = Number((await page.textContent("#outlook")).at(-2));
  await reads("#slips").toMatch(`1... Ka8Lost ${best - 1} move`);
  for (const part of ["#board", "#outlook", "#feedback"]) await hasInView(part);
  await page.click("#slips button");
  await reads("#outlook").toBe(`With best play: mate in ${best} moves.`);
});

test("the menu names the ending on the board, and game and tables outlast a reload", async (context) => {
  const { page, reads, hasOn, enter } = await openLab(context, "defend", () => {
    const look = () => {
      window.computed ||= document.querySelector("#outlook")?.textContent.includes("Computing");
    };
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await reads("#outlook").toContain("mate in 16");
  expect(await page.evaluate("computed")).toBe(true);
  await enter("#fen", "1k6/7R/1K6/8/8/8/8/8 b - - 0 1");
  await page.waitForSelector("#defences li", { state: "attached" });
  await enter("#move", "Kc8");
  await reads("#feedback").toBe("Kc8 is perfect.");

  await page.reload();
  await reads("#feedback").toBe("Kc8 is perfect.");
  await reads("#ending :checked").toBe("Your own position");
  expect(await page.evaluate("computed")).toBe(false);
  await page.selectOption("#ending", { label: "King against rook" });
  await hasOn("g2").toBe("br");
  await reads("#ending").not.toContain("Your own");
});

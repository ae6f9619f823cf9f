// The mistakes or the puzzles as a list to step through.
import type { Mistake } from "@plywise/champion-metrics";
import { markedMove } from "@plywise/report/review";
import { showStart } from "../../board";
import { keep, recall } from "../../kept";
import { byId, type Choice, isShown, offer, on, reveal, scrollToCurrent, write } from "../../page";
import { SIDES } from "../../words";
import { occasionOf, showMistake } from "./mistake";
import { isSolved, showPuzzle, taskOf } from "./puzzle";

const VIEWS = {
  games: (all: readonly Mistake[]) => all,
  worst: (all: readonly Mistake[]) => all.toSorted((a, b) => b.loss - a.loss),
  puzzles: (all: readonly Mistake[]) => all.filter(({ solution }) => solution),
};

type View = keyof typeof VIEWS;

/** The view, and the mistake that each view was left at. */
type Place = { view: View } & Partial<Record<View, string>>;

const place: Place = recall("mistake", (kept: Place) => kept) ?? { view: "games" };
/** `undefined` until there is a review. */
let mistakes: readonly Mistake[] | undefined;
let listed: readonly Mistake[] = [];
let current: Mistake | undefined;

function idOf(mistake: Mistake | undefined): string | undefined {
  return mistake && [mistake.file, mistake.game, mistake.ply, mistake.fen].join();
}

function choiceOf(mistake: Mistake, index: number): Choice {
  const isCurrent = mistake === current;
  const common = { detail: occasionOf(mistake), isCurrent, pick: () => goTo(mistake) };
  if (place.view !== "puzzles")
    return { ...common, lead: markedMove(mistake), title: mistake.sentence };
  const lead = `${index + 1}${isSolved(mistake) ? " ✓" : ""}`;
  return { ...common, lead, title: `${SIDES[mistake.color]} to play: ${taskOf(mistake)}` };
}

function showList(): void {
  listed = VIEWS[place.view](mistakes ?? []);
  current = listed.find((mistake) => idOf(mistake) === place[place.view]) ?? listed[0];
  if (current) place[place.view] = idOf(current);
  keep("mistake", place);
  const index = listed.indexOf(current as Mistake);
  offer("mistakes", listed.map(choiceOf));
  write("position-in-list", `${index + 1} of ${listed.length}`);
  byId("previous").ariaDisabled = String(index === 0);
  byId("next").ariaDisabled = String(index === listed.length - 1);
  byId("views").hidden = !mistakes?.length;
  byId("card").hidden = !current;
  byId("no-puzzles").hidden = !mistakes?.length || Boolean(current);
  for (const view of Object.keys(VIEWS))
    byId(`view-${view}`).ariaPressed = String(view === place.view);
}

export function showCurrent(): void {
  if (!isShown("review")) return;
  const isPuzzle = place.view === "puzzles";
  byId("mistake").hidden = isPuzzle;
  byId("puzzle").hidden = !isPuzzle;
  byId("move-form").hidden = !isPuzzle || !current;
  scrollToCurrent("mistakes");
  if (!current) showStart();
  else if (isPuzzle) showPuzzle(current, showList);
  else showMistake(current);
}

/** More mistakes come in as the user reads or solves, and must leave the board alone. */
export function listMistakes(all: readonly Mistake[] | undefined): void {
  const before = idOf(current);
  mistakes = all;
  showList();
  if (idOf(current) !== before) showCurrent();
}

function goTo(mistake: Mistake | undefined): void {
  if (mistake) place[place.view] = idOf(mistake);
  showList();
  showCurrent();
  reveal();
}

export function step(by: number): void {
  const next = listed[listed.indexOf(current as Mistake) + by];
  if (next) goTo(next);
}

// A master's first slips are too subtle for a first look.
on("sample", "click", () => Object.assign(place, { view: "worst" }));
on("previous", "click", () => step(-1));
on("next", "click", () => step(1));
for (const view of Object.keys(VIEWS) as View[]) {
  on(`view-${view}`, "click", () => {
    place.view = view;
    // Worse ones may have come in since the user last looked.
    delete place.worst;
    goTo(undefined);
  });
}

import { Position } from "@plywise/movegen";
import type { Activity } from "./activities/activity";
import { defence } from "./activities/defend";
import { evaluation } from "./activities/evaluate";
import { randomGames } from "./activities/random";
import { rareMoves, readFiles } from "./activities/rarity";
import { stopJob } from "./background";
import { flip, play } from "./board";
import { attempt, byId, on } from "./page";

const ACTIVITIES = new Map([
  ["evaluate", evaluation],
  ["defend", defence],
  ["random", randomGames],
  ["rarity", rareMoves],
]);

let activity: Activity = evaluation;

/** Shows the activity that the address names. */
function route(): void {
  activity = ACTIVITIES.get(location.hash.slice(1)) ?? evaluation;
  for (const [name, each] of ACTIVITIES) {
    byId(`${name}-panel`).hidden = each !== activity;
    const current = each === activity ? "page" : "false";
    document.querySelector(`[href="#${name}"]`)?.setAttribute("aria-current", current);
  }
  byId("controls").hidden = !activity.controls;
  stopJob();
  attempt(activity.enter);
}

on("move-form", "submit", () => {
  const field = byId<HTMLInputElement>("move");
  const reply = play(field.value.trim());
  field.value = "";
  return reply;
});
on("fen-form", "submit", () =>
  activity.controls?.setUp(Position.fromFen(byId<HTMLInputElement>("fen").value)),
);
on("undo", "click", () => activity.controls?.undo());
on("restart", "click", () => activity.controls?.restart());
on("flip", "click", flip);

addEventListener("hashchange", route);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  // Setting the hash would route later, and so stop the job that begins here.
  history.pushState(null, "", "#rarity");
  route();
  attempt(() => readFiles(files));
});
route();

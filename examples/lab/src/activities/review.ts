// Runs the review of the user's games, and says what it has found so far.
import { counted, formatNumber } from "@plywise/report/text";
import { background } from "../background";
import type { ReviewSoFar } from "../jobs/review";
import { keep, recall } from "../kept";
import { byId, download, element, isShown, on, write } from "../page";
import { onOtherGames, type YourGames, yourGames } from "../your-games";
import type { Activity } from "./activity";
import { listMistakes, showCurrent, step } from "./review/list";

type Review = ReviewSoFar["review"];

/** Which games are under review, how many are done, and where to stop. */
interface Run {
  id: string;
  done: number;
  goal: number;
}

/** A career would keep the processor busy for hours, unasked. */
const GAMES_AT_A_TIME = 50;

const { runJob, stopJob } = background();
let run: Run | undefined;
let review: Review | undefined;

function figuresOf({ figures: { mistakes, inaccuracies, accuracy } }: Review): string {
  const slight = `${inaccuracies} ${inaccuracies === 1 ? "inaccuracy" : "inaccuracies"}`;
  const rating = accuracy === null ? "" : ` Accuracy: ${formatNumber(accuracy)}%.`;
  return `Also ${counted(mistakes ?? 0, "mistake")} and ${slight}.${rating}`;
}

function showReview(next: Review | undefined): void {
  review = next;
  const invitation = yourGames()?.player ? "" : "Pick your name to begin.";
  write("answer", review?.sentence ?? invitation);
  write("figures", review ? figuresOf(review) : "");
  const advice = review?.advice ?? [];
  write(
    "advice",
    ...advice.map(({ title, evidence }) => element("li", element("b", title), ". ", evidence)),
  );
  byId("advice-part").hidden = advice.length === 0;
  byId("findings").hidden = !review;
  byId("save-puzzles").hidden = !review?.puzzles.length;
  listMistakes(review?.mistakes);
}

function showProgress(): void {
  const { done = 0, goal = 0 } = run ?? {};
  const more = Math.min((yourGames()?.games ?? 0) - done, GAMES_AT_A_TIME);
  Object.assign(byId("progress"), { value: done, max: goal, hidden: done === goal });
  byId("progress-part").hidden = !run || more === 0;
  write("reviewed", `${done} of ${done < goal ? goal : yourGames()?.games} games, latest first`);
  write("go-on", done < goal ? "Stop" : `Review ${more} more`);
}

function setRun(next: Run): void {
  run = next;
  keep("review", run);
  showProgress();
}

async function start({ id, files, player }: YourGames, done: number, goal: number): Promise<void> {
  setRun({ id, done, goal });
  if (!player || goal === 0) return;
  if (!review) write("answer", "Reviewing…");
  try {
    await runJob("reviewGames", { files, player, done, goal }, (soFar) => {
      setRun({ id, done: soFar.done, goal });
      showReview(soFar.review);
    });
  } catch (error) {
    stop();
    throw error;
  }
}

function stop(): void {
  stopJob();
  if (run) setRun({ ...run, goal: run.done });
  if (!review) write("answer");
}

function goOn(games: YourGames, done: number): Promise<void> {
  return start(games, done, Math.min(done + GAMES_AT_A_TIME, games.games));
}

async function enter(): Promise<void> {
  showCurrent();
  const games = yourGames();
  if (run || !games?.player) return;
  const earlier = recall("review", (kept: Run) => kept);
  await (earlier?.id === games.id ? start(games, earlier.done, earlier.goal) : goOn(games, 0));
}

onOtherGames(async () => {
  stopJob();
  run = undefined;
  showProgress();
  showReview(undefined);
  if (isShown("review")) await enter();
});

on("go-on", "click", () => {
  const { done, goal } = run as Run;
  return done < goal ? stop() : goOn(yourGames() as YourGames, done);
});
on("save-games", "click", () => download("reviewed.pgn", review?.annotatedGames.join("") ?? ""));
on("save-puzzles", "click", () => download("puzzles.pgn", review?.puzzles.join("") ?? ""));
on("save-report", "click", async () => {
  const { playerReviewPage } = await import("@plywise/report/review/page");
  download("review.html", playerReviewPage(review as Review));
});

export const playerReview: Activity = { enter, step };

import { endingOf, type RankedMove, type ReviewedMove } from "@plywise/krk-tablebase";
import { Game, type GameRecord, type MoveInput, Position } from "@plywise/movegen";
import { numberedMove } from "@plywise/report/text";
import { runJob } from "../background";
import { show } from "../board";
import { keep, recall } from "../kept";
import { byId, type Choice, offer, on, reveal, write } from "../page";
import { stateOf } from "../words";
import type { Activity } from "./activity";
import { costOf, finalVerdict, inWords, judgement } from "./defend-words";

const ENDINGS = {
  "King against rook": "1k6/8/8/8/8/8/4K1r1/8 w - - 0 1",
  "King against pawn: hold the draw": "8/8/4p3/4k3/8/8/3K4/8 w - - 0 1",
  "King against bishop and knight": "2k4n/8/8/4K3/6b1/8/8/8 w - - 0 1",
  "Rook against queen": "2kq4/8/8/8/7R/2K5/8/8 w - - 0 1",
};
const MOST_MEN = 4;
const BEST_NAMED = 3;
/** Else a draw that is held would go on for 75 moves. */
const RULES = { claimDraws: true };

const menu = byId<HTMLSelectElement>("ending");
const ownStart = new Option("Your own position");
menu.append(...Object.entries(ENDINGS).map(([name, fen]) => new Option(name, fen)));

/** The user plays the side that moves first. */
let game =
  recall("defend", (record: GameRecord) => new Game(record)) ??
  new Game(ENDINGS["King against rook"]);

function showStartInMenu(start: string): void {
  ownStart.value = start;
  if (Object.values(ENDINGS).includes(start)) ownStart.remove();
  else menu.append(ownStart);
  menu.value = start;
}

function slipChoice(slip: ReviewedMove): Choice {
  return {
    lead: numberedMove(slip),
    title: `${costOf(slip)}. Best was ${slip.best.slice(0, BEST_NAMED).join(" or ")}.`,
    pick: () => goBackTo(slip.ply),
  };
}

async function refresh(): Promise<void> {
  const { position, start } = game;
  const record = { start: start.toFen(), moves: game.history().map(({ san }) => san) };
  keep("defend", record);
  showStartInMenu(record.start);
  const lastMove = game.history().at(-1)?.move;
  const view = { position, side: start.turn, caption: stateOf(game, RULES), lastMove };
  show(view);
  offer("defences", []);
  byId("slips-part").hidden = true;

  const { ranked, played } = await runJob("studyEnding", record, (table) =>
    write("outlook", `Computing the table of ${table.split(".")[0]}, once only…`),
  );
  const [best, outcome] = [ranked[0] as RankedMove, game.outcome(RULES)];
  if (!outcome && position.turn !== start.turn) return play(best.san);

  write("feedback", judgement(played.at(-1)));
  byId("defences-part").hidden = Boolean(outcome);
  if (outcome) {
    const slips = played.filter(({ judgement }) => judgement !== "best");
    write("outlook", finalVerdict(played, outcome));
    offer("slips", slips.map(slipChoice));
    byId("slips-part").hidden = slips.length === 0;
  } else {
    show({ ...view, onMove: play });
    write("outlook", `With best play: ${inWords(best)}.`);
    offer(
      "defences",
      ranked.map((move) => ({ lead: move.san, title: inWords(move), pick: () => play(move.san) })),
    );
  }
}

/** On a phone the user may have scrolled to a field or a list, and the answer changes in height. */
async function refreshInView(): Promise<void> {
  reveal();
  await refresh();
  reveal();
}

function play(move: MoveInput): Promise<void> {
  game.play(move);
  return refreshInView();
}

function goBackTo(ply: number): Promise<void> {
  while (game.plies > Math.max(ply, 0)) game.undo();
  return refreshInView();
}

function setUp(position: Position): Promise<void> {
  // These throw for a position that cannot be played here, before the game in hand is lost.
  const men = position.squares().length;
  if (men > MOST_MEN)
    throw new Error(`This position has ${men} men, and ${MOST_MEN} is the most, with the kings.`);
  endingOf(position);
  const next = new Game(position);
  if (next.outcome(RULES)) throw new Error(`This game is over. ${stateOf(next, RULES)}`);
  game = next;
  write("outlook");
  write("feedback");
  return refreshInView();
}

on("ending", "change", () => setUp(Position.fromFen(menu.value)));

export const defence: Activity = {
  enter: refresh,
  controls: {
    setUp,
    // The user's last move, and the reply if it has come.
    undo: () => goBackTo(game.plies - (game.plies % 2 || 2)),
    restart: () => goBackTo(0),
  },
};

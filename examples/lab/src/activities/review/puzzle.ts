// The position before a bad move, for the user to find the only good one.
import type { Mistake } from "@plywise/champion-metrics";
import { Game, type MoveInput } from "@plywise/movegen";
import { markedMove } from "@plywise/report/review";
import { pointAt, show } from "../../board";
import { keep, recall } from "../../kept";
import { byId, on, reveal, write } from "../../page";
import { SIDES, stateOf } from "../../words";
import { occasionOf } from "./mistake";

interface Solving {
  puzzle: Mistake;
  game: Game;
  onSolved(): void;
}

/** By their positions. */
const solved = recall("solved", (fens: string[]) => new Set(fens)) ?? new Set();
let inHand: Solving;

export function isSolved({ fen }: Mistake): boolean {
  return solved.has(fen);
}

export function taskOf({ solution }: Mistake): string {
  const isMate = solution?.at(-1)?.endsWith("#");
  return solution && isMate ? `mate in ${(solution.length + 1) / 2}` : "find the only good move";
}

/** The rest of the solution. A mate of the user's own ends it too. */
function movesLeft(): string[] {
  const { puzzle, game } = inHand;
  return game.position.isCheckmate() ? [] : (puzzle.solution ?? []).slice(game.plies);
}

function showBoard(): void {
  const { puzzle, game } = inHand;
  const lastMove = game.history().at(-1)?.move;
  const onMove = movesLeft().length > 0 ? tryMove : undefined;
  const caption = lastMove ? stateOf(game) : occasionOf(puzzle);
  show({ position: game.position, side: puzzle.color, caption, lastMove, onMove });
  byId("help").hidden = !onMove;
}

function say(tone: "right" | "wrong" | "", text: string): void {
  byId("result").className = tone;
  write("result", text);
  showBoard();
  reveal();
}

/** One by one, so that each is seen to move. */
function playOut(moves: readonly MoveInput[]): void {
  for (const move of moves) {
    inHand.game.play(move);
    showBoard();
  }
}

function whatHappened({ puzzle }: Solving): string {
  return `The game went ${markedMove(puzzle)} ${puzzle.sentence}`;
}

function accept(san: string, reply: string | undefined): void {
  playOut(reply && !san.endsWith("#") ? [san, reply] : [san]);
  if (movesLeft().length > 0) {
    say("right", `${san} is right. The reply is ${reply}: go on.`);
  } else {
    solved.add(inHand.puzzle.fen);
    keep("solved", [...solved]);
    inHand.onSolved();
    say("right", `Solved with ${san}! ${whatHappened(inHand)}`);
  }
}

function tryMove(move: MoveInput): void {
  const { puzzle, game } = inHand;
  const san = game.position.formatSan(move);
  const [wanted, reply] = movesLeft();
  const isRepeated = game.plies === 0 && san === puzzle.move;
  if (san === wanted || san.endsWith("#")) accept(san, reply);
  else say("wrong", `${san} is ${isRepeated ? "what you played then" : "not it"}. Try again.`);
}

export function showPuzzle(puzzle: Mistake, onSolved: () => void): void {
  inHand = { puzzle, game: new Game(puzzle.fen), onSolved };
  write("task", `${SIDES[puzzle.color]} to play: ${taskOf(puzzle)}.`);
  write("result");
  showBoard();
}

on("hint", "click", () => pointAt([inHand.game.position.findMove(movesLeft()[0] as string).from]));
on("solution", "click", () => {
  playOut(movesLeft());
  say("", `The solution is ${inHand.puzzle.solution?.join(" ")}. ${whatHappened(inHand)}`);
});

import { evaluate, formatScore, type TermScore, type TreeBranch } from "@plywise/heuristic-eval";
import { Game, type MoveInput, Position } from "@plywise/movegen";
import { runJob, stopJob } from "../background";
import { pointAt, show } from "../board";
import { type Choice, offer, write } from "../page";
import { stateOf } from "../words";
import type { Activity } from "./activity";

/** Doubled pawns against the bishop pair: something to explain from the first moment. */
const OPENING = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6";

let game = new Game();
for (const san of OPENING.split(" ")) game.play(san);

function termChoice({ white, black, findings }: TermScore): Choice {
  return {
    lead: formatScore(white - black),
    title: findings.map(({ sentence }) => sentence).join(" "),
    pick: () => pointAt(findings.flatMap(({ squares }) => squares)),
  };
}

function candidateChoice({ san, score, mate, line, reason }: TreeBranch): Choice {
  const sign = game.position.turn === "white" ? 1 : -1;
  return {
    lead: formatScore({ score: sign * score, mate: mate && sign * mate }),
    // With ordinary hyphens, castling could be broken over two lines.
    title: line.join(" ").replaceAll("-", "\u2011"),
    detail: reason?.sentence,
    pick: () => play(san),
  };
}

async function refresh(): Promise<void> {
  const { position, start } = game;
  const history = game.history();
  const onMove = game.outcome() ? undefined : play;
  show({ position, caption: stateOf(game), lastMove: history.at(-1)?.move, onMove });

  const { score, terms } = evaluate(position);
  const size = ({ white, black }: TermScore): number => Math.abs(white - black);
  const telling = terms.filter(size).sort((a, b) => size(b) - size(a));
  write("score", formatScore(score));
  offer("terms", telling.map(termChoice));

  offer("candidates", []);
  write("depth", onMove ? "thinking" : "none: the game is over");
  if (!onMove) return stopJob();
  const sans = history.map(({ san }) => san);
  await runJob("findCandidates", { fen: start.toFen(), sans }, ({ plies, candidates }) => {
    write("depth", `${plies} plies deep`);
    offer("candidates", candidates.map(candidateChoice));
  });
}

function play(move: MoveInput): Promise<void> {
  game.play(move);
  return refresh();
}

function setUp(position: Position): Promise<void> {
  game = new Game(position);
  return refresh();
}

function undo(): Promise<void> {
  game.undo();
  return refresh();
}

export const evaluation: Activity = {
  enter: refresh,
  controls: { setUp, undo, restart: () => setUp(Position.initial()) },
};

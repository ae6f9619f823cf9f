// One bad move: its arrows, its reason, and the two lines to play through.
import type { Mistake } from "@plywise/champion-metrics";
import { formatScore } from "@plywise/core";
import { type GameNode, GameTree } from "@plywise/pgn";
import { markedMove, mistakeArrows } from "@plywise/report/review";
import { show } from "../../board";
import { showMoves } from "../../move-list";
import { byId, element, write } from "../../page";
import { stateOf } from "../../words";

export function occasionOf({ opponent, tags }: Mistake): string {
  return [`Against ${opponent}`, ...(tags.Date?.match(/^\d[\d.]*\d/) ?? [])].join(", ");
}

export function showMistake(mistake: Mistake): void {
  const { fen, color, judgement, sentence, line, bestLine, score, bestScore } = mistake;
  const rootOf = (moves: readonly string[]): GameNode => new GameTree({ start: fen, moves }).root;
  const [played, better] = [rootOf(line), rootOf(bestLine)];

  function goTo(node: GameNode): void {
    const { position, move } = node;
    const current = move && node;
    const caption = move ? stateOf(node.toGame()) : occasionOf(mistake);
    show({
      position,
      side: color,
      caption,
      lastMove: move,
      arrows: move ? [] : mistakeArrows(mistake),
    });
    showMoves("played-line", { label: "Played", root: played, current }, goTo);
    showMoves("better-line", { label: "Better", root: better, current }, goTo);
  }

  const cost = `from ${formatScore(bestScore)} to ${formatScore(score)}`;
  write("bad-move", markedMove(mistake), element("mark", judgement), element("small", cost));
  byId("bad-move").className = judgement;
  write("reason", sentence);
  goTo(played);
}

// A tactic in words. A piece is named by where it stands once the moves quoted so far are made.

import { type Color, opposite, ROLES } from "@plywise/core";
import { SIDE_NAMES } from "@plywise/core/internal/text";
import type { PlayedMove, Position } from "@plywise/movegen";
import { listed } from "../evaluation/sentences";
import { gainBy, tellCapture } from "../motifs/board";
import { sansOf, type ToldMotif } from "../motifs/find";
import type { MotifName } from "../motifs/motif";
import { balanceOf, isRecapture } from "../motifs/payoff";
import { deedsOf, tellDeeds } from "./deeds";
import { chosen, threatsOf, type Win } from "./win";

/** These only make sense with the motif that they prepare. */
const PREPARING: MotifName[] = ["attraction", "deflection", "capturingDefender", "sacrifice"];

export function quoted(steps: readonly PlayedMove[]): string {
  return sansOf(steps).join(" ");
}

/** "a rook for a knight": what `winner` has won between two positions. */
export function spoils(start: Position, end: Position, winner: Color): string {
  const [won, given] = [winner, opposite(winner)].map((color) => {
    const gains = ROLES.toReversed().flatMap((role) => {
      const surplus = (position: Position): number =>
        position.squares({ color, role }).length -
        position.squares({ color: opposite(color), role }).length;
      const count = surplus(end) - surplus(start);
      return count <= 0 ? [] : count === 1 ? `a ${role}` : `${count} ${role}s`;
    });
    return listed(gains);
  });
  return given ? `${won} for ${given}` : `${won}`;
}

/** The moves that lead to each motif, and the motif: "Qd4+, forking the king and the knight on e5". */
function tellMotifs(win: Win): string {
  const { steps, mates } = win;
  const [main, other] = chosen(win) as [ToldMotif, ToldMotif?];
  const tell = ({ ply, phrase }: ToldMotif, from = 0): string =>
    `${quoted(steps.slice(from, ply + 1))}, ${phrase}`;
  if (!other || other.ply === main.ply) return tell(main);
  const [first, second] = other.ply < main.ply ? [other, main] : [main, other];
  if (!mates && !PREPARING.includes(first.name)) return tell(main);
  return `${tell(first)}, and then ${tell(second, first.ply + 1)}`;
}

/**
 * The cause, to follow "It allows" or "White plays", and a sentence on what comes of it, unless the
 * cause says it all.
 */
function tellWin(win: Win): [cause: string, outcome?: string] {
  const { steps, motifs, mates, lastMove, longMate } = win;
  const [first, last] = [steps[0], steps.at(-1)] as [PlayedMove, PlayedMove];
  if (longMate) {
    const means = motifs[1] ? `, ${motifs[1].phrase}` : "";
    return [`${first.san}${means}, with mate in ${longMate}`];
  }
  if (mates) return [tellMotifs(win)];

  // A capture that the line answers belongs to the account, if the line wins more than that.
  const answers = win.isRefutation || isRecapture(first, lastMove);
  const isTrade =
    answers && lastMove && !lastMove.move.promotion && balanceOf([lastMove, ...steps]) < 0;
  const start = isTrade ? lastMove.before : first.before;
  const isComplete = balanceOf(steps) === win.gain;
  const prize = isComplete ? spoils(start, last.after, first.before.turn) : "material";
  const isPlain = steps.length === 1 && (start === first.before || !lastMove?.move.captured);
  const outcome = `${SIDE_NAMES[first.before.turn]} wins ${prize}${steps.length > 1 ? `: ${quoted(steps)}` : ""}.`;
  if (motifs.length > 0) return [tellMotifs(win), isPlain ? undefined : outcome];
  if (lastMove && isRecapture(first, lastMove) && start === first.before)
    return [`${first.san}, taking back on ${first.move.to}`];
  if (!first.move.isEnPassant && gainBy(first.before, first.move) >= win.gain)
    return [`${first.san}, ${tellCapture(first)}`, isPlain ? undefined : outcome];
  const threats = threatsOf(win);
  if (threats.length > 0) {
    const capture = deedsOf(first, lastMove).filter(({ name }) => name === "takes");
    return [`${first.san}, which ${tellDeeds([...capture, ...threats])}`, outcome];
  }
  return [`${quoted(steps)}, winning ${prize}`];
}

/** "White plays Nc7+, forking the king and the rook on a8. White wins a rook: Nc7+ Kd7 Nxa8." */
export function winSentences(opening: string, win: Win): string[] {
  const [cause, outcome] = tellWin(win);
  return [`${opening} ${cause}.`, ...(outcome ? [outcome] : [])];
}

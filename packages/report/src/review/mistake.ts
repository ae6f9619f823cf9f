// How one bad move is written and drawn.
import type { Mistake } from "@plywise/champion-metrics";
import type { Arrow, MarkColor } from "@plywise/core";
import { Position } from "@plywise/movegen";
import { showOne } from "../answers";
import { numberedMove } from "../text/wording";

const MARKS = { blunder: "??", mistake: "?", inaccuracy: "?!" };

/** A bad move with its number and its mark, such as `3... Nf6??`. */
export function markedMove(mistake: Mistake): string {
  return showOne(mistake, ({ moveNumber, color, move, judgement }) =>
    numberedMove({ moveNumber, color, san: move + MARKS[judgement] }),
  );
}

function arrowOf(position: Position, san: string, color: MarkColor): Arrow {
  const { from, to } = position.findMove(san);
  return { from, to, color };
}

/** For the position before a bad move: it in red, the better one in green, and in yellow a reply that punishes it. */
export function mistakeArrows(
  mistake: Pick<Mistake, "fen" | "move" | "best" | "allowed" | "line">,
): Arrow[] {
  return showOne(mistake, ({ fen, move, best, allowed, line: [, reply] }) => {
    const position = Position.fromFen(fen);
    return [
      ...(allowed.length > 0 && reply ? [arrowOf(position.play(move), reply, "yellow")] : []),
      arrowOf(position, best, "green"),
      arrowOf(position, move, "red"),
    ];
  });
}

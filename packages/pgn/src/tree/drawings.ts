// Arrows and marked squares, which PGN keeps in comments as `[%cal Ge2e4]` and `[%csl Rd4]`.
import { type Arrow, MARK_COLORS, type Mark, type MarkColor, parseSquare } from "@plywise/core";
import { checkArray, checkChoice, checkObject, checkString } from "@plywise/core/internal/checks";

export interface Drawn {
  comments: string[];
  arrows: Arrow[];
  marks: Mark[];
}

/** Any other command matches too, with no list, so that nothing is taken from inside it. */
const COMMAND = /\[%(?:(?:cal|csl)\s([^[\]]*)\] ?|[^\]]*)/g;
const SHAPE = /^([GRYB])([a-h][1-8])([a-h][1-8])?$/;

function letterOf(color: MarkColor): string {
  return checkChoice("color", color, MARK_COLORS).charAt(0).toUpperCase();
}

/** A command that is not wholly understood, as one in a fifth colour, stays in its comment. */
export function takeDrawings(comments: readonly string[]): Drawn {
  const drawn: Drawn = { comments: [], arrows: [], marks: [] };

  function take(command: string, list: string = ""): string {
    const shapes = list.split(",").map((shape) => SHAPE.exec(shape.trim()));
    if (!shapes.every((shape) => shape !== null)) return command;
    for (const [, letter, first = "", second] of shapes) {
      const color = MARK_COLORS.find((color) => letterOf(color) === letter) as MarkColor;
      const from = parseSquare(first);
      if (second) drawn.arrows.push({ from, to: parseSquare(second), color });
      else drawn.marks.push({ square: from, color });
    }
    return "";
  }

  for (const comment of checkArray("comments", comments)) {
    const text = checkString("a comment", comment).replace(COMMAND, take).trim();
    if (text) drawn.comments.push(text);
  }
  return drawn;
}

/** The comments, after one that holds the drawings if there are any. */
export function withDrawings({ comments, arrows, marks }: Drawn): string[] {
  const csl = checkArray("marks", marks).map(
    (mark) => letterOf(checkObject("a mark", mark).color) + parseSquare(mark.square),
  );
  const cal = checkArray("arrows", arrows).map(
    (arrow) =>
      letterOf(checkObject("an arrow", arrow).color) +
      parseSquare(arrow.from) +
      parseSquare(arrow.to),
  );
  const commands = Object.entries({ csl, cal })
    .filter(([, shapes]) => shapes.length > 0)
    .map(([name, shapes]) => `[%${name} ${shapes.join(",")}]`);
  return [
    ...(commands.length > 0 ? [commands.join(" ")] : []),
    ...checkArray("comments", comments),
  ];
}

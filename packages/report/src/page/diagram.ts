// The boards of a page.
import {
  type Arrow,
  COLORS,
  type Color,
  type Mark,
  type MarkColor,
  ROLES,
  SQUARES,
  type Square,
} from "@plywise/core";
import { type PositionInput, toPosition } from "@plywise/movegen";
import { drawBoard } from "../board/board";
import * as layers from "../board/layers";
import { drawPiece } from "../board/pieces";
import { type Content, type Html, html } from "../html";
import { formatNumber } from "../text/wording";

export interface Marks {
  /** The side at the bottom, by default White. */
  orientation?: Color;
  /** A move of the side to move may be given as SAN. */
  arrows?: readonly (Arrow | { san: string; color: MarkColor })[];
  marks?: readonly Mark[];
  /** Numbers that tie squares to a list beside the board. */
  badges?: readonly (Mark & { label: number })[];
}

/** For a page whose diagrams have the arrows of `mistakeArrows`. */
export const ARROWS_EXPLAINED =
  "Red is the move played, yellow the reply that it allows, and green the better move.";

const BADGES_IN_A_ROW = 3;
const BADGE_SIZE = 33;

/** What the diagrams of a page refer to. */
export function pieceSymbols(): Html {
  const pieces = COLORS.map((color) =>
    ROLES.map((role) => html`<g id="${color}-${role}">${drawPiece({ role, color })}</g>`),
  );
  return html`<svg display="none"><defs>${pieces}</defs></svg>`;
}

function drawBadges(badges: NonNullable<Marks["badges"]>, bottom: Color): Content {
  return badges.map(({ square, color, label }, index) => {
    const earlier = badges.slice(0, index).filter((other) => other.square === square).length;
    const [left, top] = layers.cornerOf(square, bottom);
    const x =
      left + layers.SQUARE_SIZE - BADGE_SIZE * (Math.floor(earlier / BADGES_IN_A_ROW) + 0.5);
    const y = top + BADGE_SIZE * ((earlier % BADGES_IN_A_ROW) + 0.5);
    return html`<g class="badge ${color}" transform="translate(${x} ${y})"><circle r="${BADGE_SIZE / 2}" fill="${layers.MARK_PAINTS[color]}"/><text y="9" fill="#fff" font-size="25" font-weight="700" text-anchor="middle">${label}</text></g>`;
  });
}

export function diagram(
  input: PositionInput,
  { orientation = "white", arrows = [], marks, badges = [] }: Marks = {},
): Html {
  const position = toPosition(input);
  const moves = arrows.flatMap((arrow) => {
    if (!("san" in arrow)) return arrow;
    // A stored file may name a move that its position does not have.
    return position.isLegal(arrow.san)
      ? { ...position.findMove(arrow.san), color: arrow.color }
      : [];
  });
  return drawBoard(
    position.toSetup(),
    { orientation, arrows: moves, marks },
    {
      attributes: html` class="board" data-fen="${position.toFen()}"`,
      piece: ({ role, color }) => html`<use href="#${color}-${role}"/>`,
      overlay: drawBadges(badges, orientation),
    },
  );
}

/** A bad move in red, over a better one in green. */
export function mistakeDiagram(
  fen: string,
  played: string,
  better: string | null = null,
  orientation?: Color,
): Html {
  const good = better === null ? [] : [{ san: better, color: "green" as const }];
  return diagram(fen, { orientation, arrows: [...good, { san: played, color: "red" }] });
}

/** A board whose squares are the stronger in colour the larger their count. */
export function heatMap(label: string, counts: Partial<Record<Square, number>>): Html {
  const largest = Math.max(1, ...Object.values(counts));
  const cells = SQUARES.map((square) => {
    const count = counts[square] ?? 0;
    const cell = layers.drawTint(square, "white", "#c2410c", Number((count / largest).toFixed(2)));
    return html`<g><title>${square}: ${formatNumber(count)}</title>${cell}</g>`;
  });
  return layers.drawFrame(
    label,
    html` class="board"`,
    html`<path fill="#f3ecdf" d="M0 0h800v800H0z"/><g stroke="#fffc" stroke-width="2">${cells}</g>`,
    layers.drawCoordinates("white"),
  );
}

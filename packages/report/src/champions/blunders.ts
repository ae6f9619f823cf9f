// Each player's blunders, on the page.
import type { Blunder } from "@plywise/champion-metrics";
import { type Content, type Html, html } from "../html";
import { mistakeDiagram } from "../page/diagram";
import { card, folded, grid, note, paragraph, section, table } from "../page/parts";
import { occasionOf } from "../text/game";
import { counted, formatNumber, numberedMove, SCORES_EXPLAINED } from "../text/wording";
import { formatPacked } from "./text";

/** Of each player. */
const MOST_DRAWN = 24;
const MOST_LISTED = 200;
/** With no more blunders in all, none is folded away. */
const MOST_UNFOLDED = 24;

function describeScores({ bestScore, playedScore }: Blunder): string {
  return `From ${formatPacked(bestScore)} to ${formatPacked(playedScore)}`;
}

function blunderCard(blunder: Blunder): Html {
  const { opponent, tags, fen, san, best, color } = blunder;
  return card(
    mistakeDiagram(fen, san, best, color),
    `${numberedMove(blunder)}??`,
    `${describeScores(blunder)}.${best === null ? "" : ` Better was ${best}.`}`,
    `Against ${opponent}`,
    occasionOf(tags),
  );
}

function othersTable(others: Blunder[]): Content {
  const rows = others
    .slice(0, MOST_LISTED)
    .map((blunder) => [
      numberedMove(blunder),
      blunder.opponent,
      occasionOf(blunder.tags),
      describeScores(blunder),
      blunder.best,
    ]);
  const rest = others.length - rows.length;
  return [
    rows.length > 0 && table({ head: ["Blunder", "Against", "Game", "Score", "Better"], rows }),
    rest > 0 && note(`And ${formatNumber(rest)} smaller ones; --blunders lists all.`),
  ];
}

/** In the order of `players`. Others' blunders are left out. */
export function blundersSection(blunders: readonly Blunder[], players: readonly string[]): Content {
  const groups = players
    .map((name) => ({ name, own: blunders.filter(({ player }) => player === name) }))
    .filter(({ own }) => own.length > 0);
  const count = groups.reduce((sum, { own }) => sum + own.length, 0);
  if (count === 0) return null;
  return section(
    "Blunders",
    paragraph(
      "Each player's, the worst first. Red is the move played",
      blunders.some(({ best }) => best !== null) && ", and green the better one",
      `. ${SCORES_EXPLAINED}`,
    ),
    groups.map(({ name, own }) => {
      const worst = own.sort((a, b) => b.error - a.error);
      const title = `${name}: ${counted(own.length, "blunder")}`;
      const contents = [
        grid("small-boards", worst.slice(0, MOST_DRAWN).map(blunderCard)),
        othersTable(worst.slice(MOST_DRAWN)),
      ];
      return count > MOST_UNFOLDED ? folded(title, contents) : html`<h3>${title}</h3>${contents}`;
    }),
  );
}

import * as Plot from "@observablehq/plot";
import { type ByColor, COLORS } from "@plywise/core";
import { INITIAL_FEN } from "@plywise/movegen";
import type { ExactPly, ExactProbabilities } from "@plywise/random-sim";
import { type OneOrMany, showEach } from "../answers";
import type { Html } from "../html";
import { COLOR, wideChart } from "../page/chart";
import { type PageOptions, pageOf } from "../page/page";
import { article, code, legend, note, paragraph, section, table, verdict } from "../page/parts";
import { SIDE_NAMES } from "../text/wording";
import { describeMates, WHAT_A_PLY_IS } from "./exact";

export const MATE_COLORS: ByColor<string> = { white: COLOR.orange, black: COLOR.blue };

export function matesLegend(): Html {
  return legend(COLORS.map((side) => [`${SIDE_NAMES[side]} mates`, MATE_COLORS[side]]));
}

function chanceChart(byPly: readonly ExactPly[]): Html {
  const y = ({ decimal }: ExactPly): number => Number(decimal);
  const fill = ({ winner }: ExactPly): string => MATE_COLORS[winner];
  return wideChart(
    "The chance of checkmate, by ply",
    () => ({
      x: { label: "Ply", type: "band", padding: 0.4 },
      y: { label: "% of games", percent: true, grid: true },
      color: { type: "identity" },
      marks: [Plot.barY(byPly, { x: "ply", y, fill }), Plot.ruleY([0])],
    }),
    matesLegend(),
  );
}

function figures(byPly: readonly ExactPly[]): Html {
  const rows = byPly.map(({ ply, winner, decimal, games, numerator, denominator }) => [
    ply,
    SIDE_NAMES[winner],
    decimal,
    BigInt(games).toLocaleString("en-US"),
    `${numerator} / ${denominator}`,
  ]);
  const head = ["Ply", "Winner", "Probability", "Games", "Fraction"];
  return section(
    "Every digit",
    table({ head, rows, keyColumns: ["Winner", "Probability"] }),
    note("Games counts the different games that end in mate at that ply."),
  );
}

function exactArticle(result: ExactProbabilities): Html {
  const { start, byPly } = result;
  return article(
    "The exact chance of an early mate",
    ["In a random game from ", start === INITIAL_FEN ? "the standard start." : code(start)],
    verdict(describeMates(result)),
    paragraph(WHAT_A_PLY_IS),
    byPly.some(({ games }) => games !== "0") && [chanceChart(byPly), figures(byPly)],
  );
}

/** The chance of mate at each ply, as a chart and in figures. */
export function exactPage(
  results: OneOrMany<ExactProbabilities>,
  options: PageOptions = {},
): string {
  return pageOf("exact", showEach(results, exactArticle), options);
}

import { type Color, opposite } from "@plywise/core";
import type { ExactPly, ExactProbabilities } from "@plywise/random-sim";
import { type OneOrMany, showEach } from "../answers";
import { type Table, type Text, tableOf } from "../text/table";
import { SIDE_NAMES } from "../text/wording";

export const WHAT_A_PLY_IS = "A ply is one side's move, picked here from all legal moves alike.";

/** The share of games in which one side mates at any of the plies. */
function shareWonBy(side: Color, byPly: readonly ExactPly[]): string {
  const mates = byPly.filter(({ winner, games }) => winner === side && games !== "0");
  if (mates.length === 0) return "none";
  const chance = mates.reduce((sum, { decimal }) => sum + Number(decimal), 0);
  return chance.toLocaleString("en-US", { style: "percent", maximumSignificantDigits: 4 });
}

/** Who can mate first, and how often each side mates. */
export function describeMates({ byPly }: ExactProbabilities): string {
  const lastPly = byPly.at(-1)?.ply;
  const earliest = byPly.find(({ games }) => games !== "0");
  if (!earliest) return `Neither side can mate by ply ${lastPly}.`;
  const [first, other] = [earliest.winner, opposite(earliest.winner)];
  return (
    `${SIDE_NAMES[first]} can mate first, at ply ${earliest.ply}; by ply ${lastPly}, ` +
    `${SIDE_NAMES[first]} mates in ${shareWonBy(first, byPly)} of random games ` +
    `and ${SIDE_NAMES[other]} in ${shareWonBy(other, byPly)}.`
  );
}

function describePly(atPly: ExactPly): Text {
  const { ply, winner, numerator, denominator, decimal, factors, games } = atPly;
  if (games === "0") return `${SIDE_NAMES[winner]} cannot mate at ply ${ply}`;
  const powers = factors.map(({ prime, power }) => (power > 1 ? `${prime}^${power}` : prime));
  return [
    `${SIDE_NAMES[winner]} mates at ply ${ply}: ${decimal}`,
    `  fraction     ${numerator}/${denominator}`,
    `  denominator  ${powers.join(" × ") || 1}`,
    `  games        ${BigInt(games).toLocaleString("en-US")}`,
  ];
}

/** Who mates at each ply, and the chance of it as a decimal and as a fraction. */
export function exactText(results: OneOrMany<ExactProbabilities>): Text {
  return showEach(results, (result) => [
    describeMates(result),
    WHAT_A_PLY_IS,
    result.byPly.map((atPly) => ["", describePly(atPly)]),
  ]);
}

/** A row for each ply. */
export function exactTable(results: OneOrMany<ExactProbabilities>): Table {
  return tableOf(results, ["ply", "probability", "games", "fraction"], ({ byPly }) =>
    byPly.map(({ decimal, numerator, denominator, ...row }) => {
      // A spreadsheet would round the two halves of a fraction, but leaves it alone as text.
      return { ...row, probability: decimal, fraction: `${numerator} of ${denominator}` };
    }),
  );
}

// The report of `plywise rarity` as text.

import { Position } from "@plywise/movegen";
import {
  type CategoryRow,
  type Coverage,
  countMatching,
  type Example,
  type NotationRow,
  type RarityCounts,
} from "@plywise/san-rarity";
import { gameEndingWith } from "@plywise/san-rarity/games";
import { type OneOrMany, showEach } from "../answers";
import { knownDate } from "../text/game";
import type { Cell, Table, Text } from "../text/table";
import { counted, formatNumber, numberedLine, numberedMove, roughly } from "../text/wording";
import type { RarityAnswer } from "./answer";

const METHODS = {
  replayed: "replayed",
  "as-written": "counted as written",
  mixed: "some replayed and some counted as written",
} as const;

/** An interval narrower than this factor is lost in the rounding. */
const NARROWEST_INTERVAL = 1.15;

function formatShare(share: number): string {
  return share.toLocaleString("en-US", { style: "percent", maximumSignificantDigits: 2 });
}

export function describeTotals(counts: RarityCounts): string[] {
  const { games, moves, method, skipped, setups, filtered } = counts;
  const leftOut = [
    skipped > 0 && `${counted(skipped, "game")} skipped as bad`,
    setups > 0 && `${counted(setups, "game")} from a set-up (see --include-setups)`,
    filtered > 0 && `${counted(filtered, "game")} by the filters`,
  ].filter(Boolean);
  // Published counts come without games.
  const isOwn = games > 1 && Object.keys(counts.examples).length > 0;
  return [
    `${counted(games, "game")} and ${counted(moves, "move")}, ${METHODS[method]}.`,
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join("; ")}.`] : []),
    ...(isOwn ? ["A game that is there twice, as in both players' files, counts twice."] : []),
  ];
}

export function describeCoverage({
  possible,
  played,
  neverPlayedShare,
  impossible,
}: Coverage): string[] {
  const examples = impossible.slice(0, 5).join(", ");
  return [
    `${formatNumber(played)} of the ${formatNumber(possible)} possible notations were played; ` +
      `${formatNumber(100 * neverPlayedShare, 1)}% never were.`,
    ...(impossible.length > 0
      ? [`Written, but canonical in no position: ${formatNumber(impossible.length)} (${examples}).`]
      : []),
  ];
}

function formatEstimate({ estimate, estimateBasis }: CategoryRow, baselineName: string): string {
  if (!estimate) return "";
  const { games, low, high } = estimate;
  const interval = high / low < NARROWEST_INTERVAL ? "" : ` (${roughly(low)} to ${roughly(high)})`;
  return `${roughly(games)}${interval}${estimateBasis === "baseline" ? `, by ${baselineName}` : ""}`;
}

export function categoriesTable(
  rows: readonly CategoryRow[],
  title: string,
  baselineName: string,
): Table {
  const needsEstimates = rows.some(({ estimate }) => estimate);
  return {
    head: [
      title,
      "Moves",
      "Share",
      baselineName,
      needsEstimates ? "Games it would take (90%)" : "",
    ],
    rows: rows.map((row) => [
      row.label,
      row.count,
      formatShare(row.share),
      row.baselineCount,
      formatEstimate(row, baselineName),
    ]),
  };
}

export function describePlayers({ white, black, date }: Example): string {
  return [`${white ?? "?"} - ${black ?? "?"}`, knownDate(date)].filter(Boolean).join(", ");
}

export function placeOf({ link, file, game }: Example): string {
  return link ?? (file ? `${file}, game ${game}` : `game ${game}`);
}

function describeGame(example: Example): string {
  return `${describePlayers(example)}, ${placeOf(example)}`;
}

function notationsTable(rows: readonly NotationRow[], title: string, baselineName: string): Table {
  const hasExamples = rows.some(({ examples }) => examples.length > 0);
  return {
    head: [title, "Moves", baselineName, ...(hasExamples ? ["First played", "Game"] : ["", ""])],
    rows: rows.map(({ san, count, baselineCount, examples: [first] }): Cell[] => [
      san,
      count,
      baselineCount,
      first ? numberedMove(first) : "",
      first ? describeGame(first) : "",
    ]),
  };
}

export function times(count: number): string {
  return count === 1 ? "once" : `${formatNumber(count)} times`;
}

export function describeRarestCategory({ report, baselineName, query }: RarityAnswer): Text {
  const move = report.rarestByCategory;
  const kind = report.categories.find(({ id }) => id === move?.category);
  if (query || !move || !kind) return undefined;
  return (
    `The rarest kind of move here is "${kind.label}", with ${move.san}. ` +
    `In ${baselineName}'s counts that kind occurs ${times(kind.baselineCount ?? 0)}.`
  );
}

/** The order among equals should not pass for a verdict. */
export function describeTie({ report, baselineName }: RarityAnswer): Text {
  const { tied, rarestInBaseline } = report;
  const count = rarestInBaseline[0]?.baselineCount;
  const played = count ? `each played ${times(count)}` : "none played";
  const tie = `${formatNumber(tied)} notations tie, ${played} in ${baselineName}'s counts.`;
  return tied > 1 && `${tie} Rarer kinds of move go first.`;
}

/** For a notation of which the counts hold no game. */
export function describeComposedGame(san: string): string | undefined {
  const game = gameEndingWith(san);
  return (
    game && `A composed game that ends with it: ${numberedLine(Position.initial(), game.moves)}`
  );
}

export function describeWinner({ san, baselineCount }: NotationRow, baselineName: string): string {
  const there = baselineCount ? `played there ${times(baselineCount)}` : "never played there";
  return `The rarest move by ${baselineName}'s counts is ${san}, ${there}.`;
}

function describeExamples({ san, examples }: NotationRow): Text {
  const composed = examples.length === 0 && describeComposedGame(san);
  return [
    composed && `  ${composed}`,
    examples.map((example) => [
      `  ${numberedMove(example)} in ${describeGame(example)}`,
      example.fen !== null && `    from ${example.fen}`,
    ]),
  ];
}

export function describeMatches({ counts, query }: RarityAnswer): string | undefined {
  return query && `The query matches ${counted(countMatching(counts, query), "move")}.`;
}

function describeRarity(answer: RarityAnswer): Text {
  const { counts, report, baselineName, query } = answer;
  const { rarest, rarestInBaseline, candidates, categories, coverage } = report;
  const [winner] = rarestInBaseline;
  const isSameOrder = rarest.every((row, index) => row === rarestInBaseline[index]);
  return [
    describeTotals(counts),
    describeMatches(answer) ?? describeCoverage(coverage),
    winner && [
      [
        "",
        describeRarestCategory(answer),
        describeWinner(winner, baselineName),
        describeExamples(winner),
        describeTie(answer),
      ],
      ["", notationsTable(rarestInBaseline, `Rarest by ${baselineName}`, baselineName)],
      !isSameOrder && ["", notationsTable(rarest, "Rarest here", baselineName)],
    ],
    !query && [
      ["", categoriesTable(candidates, "Candidates, rarest first", baselineName)],
      ["", categoriesTable(categories, "Category", baselineName)],
    ],
  ];
}

/** The rarest moves with their games, and the kinds of move. */
export function rarityText(answers: OneOrMany<RarityAnswer>): Text {
  return showEach(answers, describeRarity);
}

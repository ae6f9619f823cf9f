// Which players cannot be told apart.
import { checkChoice, checkObject } from "@plywise/core/internal";
import { FIGURE_NAMES, type FigureName, type Figures } from "./figures";

/** A figure, and how far its interval reaches down and up. With no interval it could be anything. */
interface Estimate {
  readonly value: number;
  readonly down: number;
  readonly up: number;
}

function estimateOf(figures: Figures, figure: FigureName): Estimate {
  const [value, interval] = [figures[figure], figures.intervals?.[figure]];
  if (typeof value !== "number" || !Array.isArray(interval))
    return { value: 0, down: Infinity, up: Infinity };
  return {
    value,
    down: Math.abs(value - Number(interval[0])),
    up: Math.abs(Number(interval[1]) - value),
  };
}

function areApart(lower: Estimate, higher: Estimate): boolean {
  return higher.value - lower.value > Math.sqrt(lower.up ** 2 + higher.down ** 2);
}

/**
 * Whether two players' figures differ by more than chance would give, at 95% confidence. Each
 * interval's arm towards the other player serves as its margin, and the margins add in squares.
 */
export function canTellApart(a: Figures, b: Figures, figure: FigureName): boolean {
  checkChoice("a figure", figure, FIGURE_NAMES);
  const ours = estimateOf(checkObject("figures", a), figure);
  const theirs = estimateOf(checkObject("figures", b), figure);
  return areApart(ours, theirs) || areApart(theirs, ours);
}

/** Two estimates that are apart from another only if all of these are: from below, and from above. */
function boundsOf(estimates: readonly Estimate[]): { highest: Estimate; lowest: Estimate } {
  const most = (part: (estimate: Estimate) => number): number => Math.max(...estimates.map(part));
  const arms = { down: most(({ down }) => down), up: most(({ up }) => up) };
  return {
    highest: { value: most(({ value }) => value), ...arms },
    lowest: { value: -most(({ value }) => -value), ...arms },
  };
}

/** For each player, the first and the last rank that cannot be told from theirs. */
export function tiedRanksOf(ranked: readonly Figures[], figure: FigureName): [number, number][] {
  const estimates = ranked.map((figures) => estimateOf(figures, figure));
  // Whole blocks are ruled out by their bounds, since all pairs of 100,000 players are too many.
  const size = Math.ceil(Math.sqrt(estimates.length));
  const blocks = Array.from({ length: size && Math.ceil(estimates.length / size) }, (_, index) => {
    const members = estimates.slice(index * size, (index + 1) * size);
    return { firstRank: index * size + 1, members, ...boundsOf(members) };
  });
  const fromLast = blocks.toReversed();
  return estimates.map((ours) => {
    const isTied = (theirs: Estimate): boolean =>
      !areApart(ours, theirs) && !areApart(theirs, ours);
    const rankIn = (order: typeof blocks, find: "findIndex" | "findLastIndex"): number => {
      for (const { firstRank, members, highest, lowest } of order) {
        const index =
          areApart(highest, ours) || areApart(ours, lowest) ? -1 : members[find](isTied);
        if (index >= 0) return firstRank + index;
      }
      throw new RangeError("A player is always tied with themselves");
    };
    return [rankIn(blocks, "findIndex"), rankIn(fromLast, "findLastIndex")];
  });
}

import { COLORS, type Color } from "@plywise/core";
import type { EndingStatistics, TurnStatistics } from "@plywise/krk-tablebase";
import { print } from "../../output";
import { type Cell, formatTable } from "../../table";
import { SIDE_NAMES } from "../../wording";
import { formatVerdict } from "./wording";

function turnOf(statistics: EndingStatistics, color: Color): TurnStatistics {
  return statistics[`${color}ToMove`];
}

function summaryRows(statistics: EndingStatistics): Cell[][] {
  return COLORS.map((color) => {
    const { positions, wins, draws, losses, longestWin } = turnOf(statistics, color);
    const longest = [longestWin?.moves ?? null, longestWin?.fen ?? ""];
    return [statistics.ending, SIDE_NAMES[color], positions, wins, draws, losses, ...longest];
  });
}

/** Wins and then losses, each from the shortest. */
function histogramRows(statistics: EndingStatistics): Cell[][] {
  const histograms = COLORS.map((color) => turnOf(statistics, color).histogram);
  const distances = [...new Set(histograms.flat().map(({ plies }) => plies))];
  return distances
    .sort((a, b) => (b % 2) - (a % 2) || a - b)
    .map((plies) => [
      formatVerdict({ result: plies % 2 === 1 ? "win" : "loss", plies }),
      ...histograms.map((bars) => bars.find((bar) => bar.plies === plies)?.positions ?? null),
    ]);
}

/** A line for each ending and side to move, and then the histograms if they are wanted. */
export async function printStatistics(
  endings: EndingStatistics[],
  withHistograms: boolean,
): Promise<void> {
  const head = ["Ending", "To move", "Positions", "Wins", "Draws", "Losses", "Longest mate", "FEN"];
  await print(formatTable({ head, rows: endings.flatMap(summaryRows) }));
  for (const statistics of withHistograms ? endings : []) {
    const rows = histogramRows(statistics);
    if (rows.length === 0) continue;
    await print(
      "",
      formatTable({ head: [statistics.ending, "White to move", "Black to move"], rows }),
    );
  }
}

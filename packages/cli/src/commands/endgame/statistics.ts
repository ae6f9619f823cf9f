import { COLORS, type Color } from "@plywise/core";
import {
  ENDINGS,
  type EndingStatistics,
  endingStatistics,
  parseEnding,
  type TurnStatistics,
} from "@plywise/krk-tablebase";
import type { CommonFlags } from "../../options";
import { print, printJson } from "../../output";
import { csvTable } from "../../reports/csv";
import { ReportFiles, type ReportFlags, type ReportForms } from "../../reports/report-files";
import type { Cell, Table, Text } from "../../table";
import { SIDE_NAMES } from "../../wording";
import type { TableLoader } from "./table-loader";
import { formatVerdict } from "./wording";

const FORMS: ReportForms<EndingStatistics> = {
  command: "endgame --stats",
  csv: csvTable(
    ["ending", "turn", "result", "plies", "positions"],
    (statistics: EndingStatistics) =>
      COLORS.flatMap((turn) => {
        const { draws, histogram } = turnOf(statistics, turn);
        return [...histogram, { result: "draw", plies: null, positions: draws }].map((bar) => ({
          ending: statistics.ending,
          turn,
          ...bar,
        }));
      }),
  ),
  article: async (statistics) => (await import("./page")).statisticsArticle(statistics),
};

export function turnOf(statistics: EndingStatistics, color: Color): TurnStatistics {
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
  const distances = new Map(histograms.flat().map((bar) => [bar.plies, bar]));
  return [...distances.values()]
    .sort((a, b) => Number(a.result === "loss") - Number(b.result === "loss") || a.plies - b.plies)
    .map((distance) => [
      formatVerdict(distance),
      ...histograms.map(
        (bars) => bars.find(({ plies }) => plies === distance.plies)?.positions ?? null,
      ),
    ]);
}

/** A row for each ending and side to move. */
export function summaryTable(endings: EndingStatistics[]): Table {
  const head = ["Ending", "To move", "Positions", "Wins", "Draws", "Losses", "Longest mate", "FEN"];
  return { head, rows: endings.flatMap(summaryRows) };
}

function describeHistogram(statistics: EndingStatistics): Text {
  const rows = histogramRows(statistics);
  return (
    rows.length > 0 && ["", { head: [statistics.ending, "White to move", "Black to move"], rows }]
  );
}

/** With no names it describes every ending, and prints no histograms. */
export async function describeEndings(
  names: string[],
  flags: CommonFlags & ReportFlags,
  load: TableLoader,
): Promise<void> {
  const endings = names.length > 0 ? names.map((name) => parseEnding(name)) : ENDINGS;
  await load(endings);
  const all = endings.map((ending) => endingStatistics(ending));
  if (!flags.json) await print(summaryTable(all), names.length > 0 && all.map(describeHistogram));
  const reports = new ReportFiles(flags, FORMS);
  for (const statistics of all) {
    if (flags.json) await printJson(statistics);
    await reports.add(statistics);
  }
  await reports.close();
}

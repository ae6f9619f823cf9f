import {
  bestLine,
  endingOf,
  probe,
  type RankedMove,
  rankMoves,
  type Verdict,
} from "@plywise/krk-tablebase";
import type { Position } from "@plywise/movegen";
import type { CommonFlags } from "../../options";
import { print, printJson } from "../../output";
import { forEachPosition } from "../../position-input";
import { csvTable } from "../../reports/csv";
import { ReportFiles, type ReportFlags, type ReportForms } from "../../reports/report-files";
import type { Table } from "../../table";
import { numberedLine, SIDE_NAMES } from "../../wording";
import type { TableLoader } from "./table-loader";
import { formatStanding, formatVerdict } from "./wording";

export interface PositionAnswer {
  position: Position;
  verdict: Verdict;
  moves: RankedMove[];
  best: string[];
  line: string[];
}

const FORMS: ReportForms<PositionAnswer> = {
  command: "endgame",
  csv: csvTable(
    ["fen", "result", "plies", "best", "line"],
    ({ position, verdict, best, line }: PositionAnswer) => [
      { fen: position.toFen(), ...verdict, best: best.join(" "), line: line.join(" ") },
    ],
  ),
  article: async (answer) => (await import("./page")).positionArticle(answer),
};

export function headline({ position, verdict }: PositionAnswer): string {
  const standing = position.isStalemate() ? "stalemate" : formatStanding(verdict, position.turn);
  return `${SIDE_NAMES[position.turn]} to move: ${standing}`;
}

export function movesTable({ moves }: PositionAnswer): Table {
  const groups = new Map<string, string[]>();
  for (const move of moves) {
    groups.set(formatVerdict(move), [...(groups.get(formatVerdict(move)) ?? []), move.san]);
  }
  return {
    head: ["Result", "Moves"],
    rows: [...groups].map(([outcome, sans]) => [outcome, sans.join(" ")]),
  };
}

function printAnswer(answer: PositionAnswer, json: boolean | undefined): Promise<void> {
  const { position, verdict, moves, best, line } = answer;
  const fen = position.toFen();
  if (json) {
    const verdicts = moves.map(({ san, result, plies }) => ({ san, result, plies }));
    return printJson({ ...verdict, best, line, moves: verdicts, fen });
  }
  return print(
    fen,
    `${headline(answer)}.`,
    line.length > 0 && numberedLine(position, line),
    moves.length > 0 && ["", movesTable(answer)],
    "",
  );
}

export async function answerPositions(
  words: string[],
  flags: CommonFlags & ReportFlags,
  load: TableLoader,
): Promise<void> {
  const reports = new ReportFiles(flags, FORMS);
  await forEachPosition(words, flags, async (position) => {
    await load([endingOf(position)]);
    const moves = rankMoves(position);
    const best = moves.filter(({ isBest }) => isBest).map(({ san }) => san);
    const answer = { position, verdict: probe(position), moves, best, line: bestLine(position) };
    await printAnswer(answer, flags.json);
    await reports.add(answer);
  });
  await reports.close();
}

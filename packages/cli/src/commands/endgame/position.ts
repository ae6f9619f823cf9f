import { isPlywiseError } from "@plywise/core";
import { endingOf } from "@plywise/krk-tablebase";
import type { Position } from "@plywise/movegen";
import { type PositionAnswer, positionTable, positionText } from "@plywise/report/endgame";
import type { CommonFlags } from "../../options";
import { print, printJson } from "../../output";
import { forEachPosition } from "../../position-input";
import { ReportFiles, type ReportFlags, type ReportForms } from "../../report-files";
import { menIn, type Tables } from "./table-loader";

const FORMS: ReportForms<PositionAnswer> = {
  table: positionTable,
  page: async (...args) => (await import("@plywise/report/endgame/page")).positionPage(...args),
};

function answerIn({ tablebase }: Tables, position: Position): PositionAnswer {
  const [verdict, moves] = [tablebase.probe(position), tablebase.rankMoves(position)];
  return { fen: position.toFen(), verdict, moves, line: tablebase.bestLine(position) };
}

/** Five men are built only when the cache and Syzygy's files have no whole answer. */
async function answerFor(position: Position, tables: Tables): Promise<PositionAnswer> {
  const [men, { mostMen }] = [menIn(position), tables.generated];
  if (men < mostMen) await tables.load([endingOf(position)]);
  try {
    return answerIn(tables, position);
  } catch (error) {
    const isOursDamaged =
      isPlywiseError(error, "damaged-table") && error.place.file?.endsWith(".table");
    if (men > mostMen || !(isOursDamaged || isPlywiseError(error, "missing-table"))) throw error;
    await tables.load([endingOf(position)], true);
    return answerIn(tables, position);
  }
}

function jsonOf({ fen, verdict, moves, line }: PositionAnswer): object {
  const best = moves.filter(({ isBest }) => isBest).map(({ san }) => san);
  // Key by key, since a rest pattern is slow.
  const verdicts = moves.map(({ san, result, plies, dtz, withoutMoveRule, isUncertain }) => {
    return { san, result, plies, dtz, withoutMoveRule, isUncertain };
  });
  return { ...verdict, best, line, moves: verdicts, fen };
}

export async function answerPositions(
  words: string[],
  flags: CommonFlags & ReportFlags,
  tables: Tables,
): Promise<void> {
  const reports = new ReportFiles(flags, FORMS);
  await forEachPosition(words, flags, async (position) => {
    const answer = await answerFor(position, tables);
    await (flags.json ? printJson(jsonOf(answer)) : print(positionText(answer)));
    await reports.add(answer);
  });
  await reports.close();
}

import {
  type Evaluation,
  evaluate,
  explainMove,
  loadWeights,
  type MoveExplanation,
} from "@plywise/heuristic-eval/node";
import type { Position } from "@plywise/movegen";
import type { Command } from "commander";
import { addCommand, type CommonFlags } from "../../options";
import { print, printJson } from "../../output";
import { forEachPosition } from "../../position-input";
import { csvTable } from "../../reports/csv";
import {
  addReportOptions,
  ReportFiles,
  type ReportFlags,
  type ReportForms,
} from "../../reports/report-files";
import type { Text } from "../../table";
import { describeEvaluation, describeMove } from "./eval-text";
import { weightsOption } from "./weights-option";

interface EvalFlags extends CommonFlags, ReportFlags {
  weights: string;
  move?: string;
}

interface Answer<Found> {
  position: Position;
  found: Found;
}

const EVALUATION_FORMS: ReportForms<Answer<Evaluation>> = {
  command: "eval",
  csv: csvTable(
    ["fen", "score", "name", "white", "black", "why"],
    ({ position, found }: Answer<Evaluation>) => {
      const whole = { fen: position.toFen(), score: found.score };
      return found.terms.map((term) => ({
        ...whole,
        ...term,
        why: term.findings.map(({ sentence }) => sentence).join(" "),
      }));
    },
  ),
  article: async ({ position, found }) =>
    (await import("./eval-page")).evaluationArticle(position, found),
};

const MOVE_FORMS: ReportForms<Answer<MoveExplanation>> = {
  command: "eval",
  csv: csvTable(
    ["fen", "san", "name", "gain", "white", "black", "why"],
    ({ position, found }: Answer<MoveExplanation>) => {
      const whole = { fen: position.toFen(), san: found.san };
      return found.changes.map((change) => ({ ...whole, ...change, why: change.sentence }));
    },
  ),
  article: async ({ position, found }) =>
    (await import("./eval-page")).moveArticle(position, found),
};

async function runEval(words: string[], flags: EvalFlags): Promise<void> {
  const { move, json } = flags;
  const weights = await loadWeights(flags.weights);

  async function answerEach<Found>(
    forms: ReportForms<Answer<Found>>,
    find: (position: Position) => Found,
    describe: (position: Position, found: Found) => Text,
  ): Promise<void> {
    const reports = new ReportFiles(flags, forms);
    await forEachPosition(words, flags, async (position) => {
      const found = find(position);
      await (json ? printJson(found) : print(position.toFen(), describe(position, found)));
      await reports.add({ position, found });
    });
    await reports.close();
  }

  return move === undefined
    ? answerEach(
        EVALUATION_FORMS,
        (position) => evaluate(position, { weights }),
        describeEvaluation,
      )
    : answerEach(
        MOVE_FORMS,
        (position) => explainMove(position, move, { weights }),
        (_, found) => describeMove(found),
      );
}

export function addEvalCommand(program: Command): void {
  const command = addCommand(
    program,
    "eval",
    "Value a position, or a move, and explain every centipawn.",
    [
      'plywise eval "r4rk1/pp3ppp/2n1b3/3p4/3N4/2P3P1/PP3PBP/R4RK1 w - - 0 1"',
      'plywise eval "4k3/8/8/8/3P4/8/8/4K3 w - - 0 1" --move d5 --weights fitted',
      "plywise eval - --json < positions.epd",
    ],
  )
    .argument("<fen...>", "a position, or - for a FEN a line on standard input")
    .addOption(weightsOption("article"))
    .option("--move <move>", "show which terms this move changes");
  addReportOptions(command, "each term of each position").action(runEval);
}

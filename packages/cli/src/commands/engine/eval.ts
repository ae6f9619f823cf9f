import {
  type Evaluation,
  evaluate,
  explainMove,
  formatScore,
  loadWeights,
  type MoveExplanation,
} from "@plywise/heuristic-eval/node";
import type { Position } from "@plywise/movegen";
import type { Command } from "commander";
import { addCommand, type CommonOptions } from "../../options";
import { print, printJson } from "../../output";
import { forEachPosition } from "../../position-input";
import { formatTable } from "../../table";
import { whyNoMove } from "../../wording";
import { weightsOption } from "./weights-option";

interface EvalOptions extends CommonOptions {
  weights: string;
  move?: string;
}

function pawns(score: number): string {
  return formatScore({ score, mate: null });
}

function describeEvaluation(position: Position, { weights, score, terms }: Evaluation): string[] {
  const rows = terms.flatMap(({ name, findings }) =>
    findings.map(({ color, centipawns, sentence }, index) => [
      index === 0 ? name : "",
      color === "white" ? centipawns : "",
      color === "black" ? centipawns : "",
      sentence,
    ]),
  );
  const [white = 0, black = 0] = (["white", "black"] as const).map((color) =>
    terms.reduce((sum, term) => sum + term[color], 0),
  );
  return [
    position.toFen(),
    formatTable({
      head: ["Term", "White", "Black", "Why"],
      rows: [...rows, ["total", white, black, ""]],
    }),
    "",
    `${pawns(score)} for White, by the ${weights} weights.`,
    ...(position.countLegalMoves() === 0
      ? [`This is ${whyNoMove(position)}, which no term counts.`]
      : []),
  ];
}

function describeMove({ weights, san, before, after, gain, changes }: MoveExplanation): string[] {
  const rows = changes.map((change) => [change.name, change.gain, change.sentence]);
  return [
    formatTable({ head: ["Term", "Gain", "After the move"], rows: [...rows, ["total", gain, ""]] }),
    "",
    `${san} takes White's score from ${pawns(before)} to ${pawns(after)}, by the ${weights} weights.`,
  ];
}

export function addEvalCommand(program: Command): void {
  addCommand(program, "eval", "Value a position, or a move, and explain every centipawn.", [
    'plywise eval "r4rk1/pp3ppp/2n1b3/3p4/3N4/2P3P1/PP3PBP/R4RK1 w - - 0 1"',
    'plywise eval "4k3/8/8/8/3P4/8/8/4K3 w - - 0 1" --move d5 --weights fitted',
    "plywise eval - --json < positions.epd",
  ])
    .argument("<fen...>", "a position, or - for a FEN a line on standard input")
    .addOption(weightsOption("article"))
    .option("--move <move>", "show which terms this move changes")
    .action(async (words: string[], options: EvalOptions) => {
      const weights = await loadWeights(options.weights);
      return forEachPosition(words, options, (position) => {
        if (options.move !== undefined) {
          const explanation = explainMove(position, options.move, { weights });
          return options.json ? printJson(explanation) : print(...describeMove(explanation));
        }
        const evaluation = evaluate(position, { weights });
        return options.json
          ? printJson(evaluation)
          : print(...describeEvaluation(position, evaluation));
      });
    });
}

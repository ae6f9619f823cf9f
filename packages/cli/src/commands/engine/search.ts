import {
  candidateTree,
  connectDots,
  formatScore,
  loadWeights,
  plyLadder,
  type SearchResult,
  search,
  type Weights,
} from "@plywise/heuristic-eval/node";
import type { Position } from "@plywise/movegen";
import { type Command, Option } from "commander";
import { addCommand, type CommonOptions, integer } from "../../options";
import { print, printJson } from "../../output";
import { forEachPosition } from "../../position-input";
import { formatTable } from "../../table";
import { formatNumber, numberedLine, SIDE_NAMES, whyNoMove } from "../../wording";
import { describeDots, describeLadder, describeTree } from "./search-text";
import { weightsOption } from "./weights-option";

interface SearchFlags extends CommonOptions {
  weights: string;
  plies?: number;
  time?: number;
  nodes?: number;
  hash?: number;
  candidates?: number;
  moves?: string[];
  tree?: boolean;
  dots?: boolean;
  ladder?: boolean;
  ladderNodes?: number;
}

function describeSearch(
  position: Position,
  { weights, plies, nodes, candidates }: SearchResult,
): string[] {
  const rows = candidates.map((each) => [
    each.san,
    formatScore(each),
    numberedLine(position, each.line),
  ]);
  return [
    position.toFen(),
    formatTable({ head: ["Move", "Score", "Line"], rows }),
    `Scores are for ${SIDE_NAMES[position.turn]}, by the ${weights} weights: depth ${plies}, ${formatNumber(nodes)} nodes.`,
  ];
}

function answer(position: Position, weights: Weights, flags: SearchFlags): Promise<void> {
  const { plies, time: milliseconds, nodes, candidates, moves, hash: hashMegabytes } = flags;
  const result = search(position, {
    weights,
    hashMegabytes,
    plies,
    milliseconds,
    nodes,
    candidates,
    moves,
  });
  // The lessons go as deep as the search went.
  const lesson = { weights, hashMegabytes, plies: Math.max(1, result.plies) };
  const tree = flags.tree && candidateTree(position, { ...lesson, candidates, moves });
  const dots = flags.dots && connectDots(position, lesson);
  const ladder = flags.ladder && plyLadder(position, { ...lesson, nodes: flags.ladderNodes });
  if (flags.json) return printJson({ ...result, tree, dots, ladder });

  if (result.best === null) return print(`There is no move: it is ${whyNoMove(position)}.`);
  return print(
    ...describeSearch(position, result),
    ...(tree ? ["", ...describeTree(position, tree)] : []),
    ...(dots ? ["", ...describeDots(position, dots)] : []),
    ...(ladder ? ["", ...describeLadder(position, ladder)] : []),
  );
}

export function addSearchCommand(program: Command): void {
  const example =
    'plywise search "r1bqkb1r/pppp1ppp/2n2n2/4p1N1/2B1P3/8/PPPP1PPP/RNBQK2R b KQkq - 5 4"';
  addCommand(program, "search", "Find the best moves, and show how they are calculated.", [
    `${example} --plies 14 --candidates 3`,
    `${example} --tree --dots --ladder`,
    "plywise search - --time 1000 --json < puzzles.epd",
  ])
    .argument("<fen...>", "a position, or - for a FEN a line on standard input")
    .option(
      "--plies <n>",
      "the engine's depth (default: 12, without another limit)",
      integer(1, 64),
    )
    .option("--time <ms>", "the most milliseconds to search", integer(0))
    .option("--nodes <n>", "the most positions to visit", integer(1))
    .option(
      "--candidates <k>",
      "how many moves to give lines for (default: 1; in the tree, 3)",
      integer(1),
    )
    .option("--moves <list>", "search only these moves, such as Nf3,d4", (list) =>
      list.trim().split(/[\s,]+/),
    )
    .option("--hash <mb>", "the size of the transposition table (default: 16)", integer(1, 1024))
    .addOption(weightsOption("fitted"))
    .option("--tree", "Kotov's tree: candidates, replies and the reason at each leaf")
    .option("--dots", "say whether the best line wins by joining two candidates")
    .option("--ladder", "the best move at exactly 1 to 12 plies, and which moves are hope chess")
    .addOption(
      new Option("--ladder-nodes <n>", "the ladder's budget (default: 20,000,000)")
        .argParser(integer(1))
        .implies({ ladder: true }),
    )
    .action(async (words: string[], flags: SearchFlags) => {
      const weights = await loadWeights(flags.weights);
      return forEachPosition(words, flags, (position) => answer(position, weights, flags));
    });
}

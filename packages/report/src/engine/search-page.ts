// The page of `plywise search --html`.

import { describeScore, formatScore, scoreFor } from "@plywise/core";
import type { LineReason, TreeBranch } from "@plywise/heuristic-eval";
import { Position } from "@plywise/movegen";
import { type OneOrMany, showEach } from "../answers";
import { type Html, html } from "../html";
import { diagram } from "../page/diagram";
import { type PageOptions, pageOf } from "../page/page";
import {
  article,
  beside,
  code,
  folded,
  note,
  paragraph,
  passage,
  section,
  table,
  verdict,
} from "../page/parts";
import { numberedLine, SIDE_NAMES } from "../text/wording";
import { evaluationBoard } from "./eval-page";
import { describeDots, describeLadder, describeSearch, type SearchAnswer } from "./search-text";
import { describeLead, describeOutcome, explainWeights, THE_ARTICLE } from "./wording";

const ARROWS_DRAWN = 5;

const SEARCH_WORDS =
  "A ply is one move by one side, and the depth is counted in plies. A node is a position that the engine visited. Scores are in pawns, and #2 is mate in two.";
const LADDER_WORDS = `Each rung is a player who sees every line exactly so many plies ahead, and no further. Rating is how strong ${THE_ARTICLE} takes such a player to be, and Move is what they would choose. Looks is the score that they expect, and Is the score that the engine gives that move. Hope chess is a move that looks good only because the reply was not seen.`;

function leaf(
  position: Position,
  line: string[],
  level: number,
  { fen, sentence }: LineReason,
): Html {
  return beside(diagram(fen), paragraph(numberedLine(position, line, level)), note(sentence));
}

function branches(position: Position, all: TreeBranch[], level: number): Html[] {
  return all.map((branch) => {
    const { san, line, replies, reason } = branch;
    const node = html`<span class="node"><b>${numberedLine(position, [san], level)}</b> ${formatScore(branch)}</span>`;
    const below = reason
      ? leaf(position, line, level, reason)
      : html`<ul>${branches(position, replies, level + 1)}</ul>`;
    return html`\n<li>${node}${below}</li>`;
  });
}

function searchArticle({ fen, tree, dots, ladder, evaluation, ...result }: SearchAnswer): Html {
  const position = Position.fromFen(fen);
  const { outcome, best, candidates, depths } = result;
  const arrows = candidates
    .slice(0, ARROWS_DRAWN)
    .map(({ san }) => ({ san, color: san === best ? ("green" as const) : ("blue" as const) }));
  const deepening = depths.flatMap(({ plies, nodes, candidates }) =>
    candidates
      .slice(0, 1)
      .map((first) => [plies, nodes, formatScore(first), numberedLine(position, first.line)]),
  );
  const side = SIDE_NAMES[position.turn];
  return article(
    outcome
      ? describeOutcome(outcome)
      : `${numberedLine(position, [best as string])}, ${describeScore(result, position.turn)}`,
    code(position.toFen()),
    verdict(
      outcome
        ? `${describeOutcome(outcome)}.`
        : `Looking ahead, the best move is ${numberedLine(position, [best as string])}, and ${describeLead(scoreFor(position.turn, result))}.`,
    ),
    best !== null && note(`${SEARCH_WORDS} ${explainWeights(result.weights)}`),
    beside(
      diagram(position, { arrows: arrows.reverse() }),
      passage(describeSearch(position, result)),
      deepening.length > 0 &&
        folded(
          "Depth by depth",
          table({
            head: ["Plies", "Nodes", "Score", "Line"],
            rows: deepening,
            keyColumns: ["Score"],
          }),
        ),
    ),
    best !== null && [
      tree &&
        section(
          "The tree of candidates",
          paragraph(
            `Each candidate with its best replies, and the position at the end of each line. Scores are for ${side}.`,
          ),
          html`<ul class="tree">${branches(position, tree.candidates, 0)}</ul>`,
        ),
      dots && section("Two ideas in one line", passage(describeDots(position, dots))),
      ladder &&
        section(
          "The ladder of plies",
          note(LADDER_WORDS),
          passage(describeLadder(position, ladder)),
        ),
    ],
    evaluation &&
      !outcome &&
      section(
        "Before any move",
        paragraph(
          `Without looking ahead, ${describeLead({ centipawns: evaluation.score })}. That sees no capture or threat to come, so where the two differ, trust the search.`,
        ),
        evaluationBoard(position, evaluation),
      ),
  );
}

/** The candidates on a board, and the answer's tree, lessons and evaluation. */
export function searchPage(answers: OneOrMany<SearchAnswer>, options: PageOptions = {}): string {
  return pageOf("search", showEach(answers, searchArticle), options);
}

// The page of `plywise explain --html`.

import { Position } from "@plywise/movegen";
import { type OneOrMany, showEach } from "../answers";
import type { Html } from "../html";
import { ARROWS_EXPLAINED, diagram, type Marks } from "../page/diagram";
import { type PageOptions, pageOf } from "../page/page";
import { article, beside, code, note, passage, verdict } from "../page/parts";
import { mistakeArrows } from "../review/mistake";
import { numberedLine, SCORES_EXPLAINED, SIDE_NAMES } from "../text/wording";
import { describeEvidence, type ExplanationAnswer } from "./explain-text";

/** The arrows, and what they mean. */
function arrowsOf(answer: ExplanationAnswer): [Marks["arrows"], string] {
  const { fen, move, best, allowed = [], line = [], motifs } = answer;
  if (move && best && move !== best)
    return [mistakeArrows({ fen, move, best, allowed, line }), ARROWS_EXPLAINED];
  const san = best ?? motifs?.[0]?.line[0];
  if (!san) return [[], ""];
  return [[{ san, color: "green" }], best ? "Green is the best move." : `Green is ${san}.`];
}

function explanationArticle(answer: ExplanationAnswer): Html {
  const { fen, move, sentence, score } = answer;
  const position = Position.fromFen(fen);
  const [arrows, meaning] = arrowsOf(answer);
  return article(
    move ? numberedLine(position, [move]) : `${SIDE_NAMES[position.turn]} to move`,
    code(position.toFen()),
    verdict(sentence),
    beside(
      diagram(position, { arrows }),
      note(meaning, score && ` ${SCORES_EXPLAINED}`),
      passage(describeEvidence(answer)),
    ),
  );
}

/** The reason in a sentence, and the board with its arrows beside the motifs and the lines. */
export function explanationPage(
  answers: OneOrMany<ExplanationAnswer>,
  options: PageOptions = {},
): string {
  return pageOf("explain", showEach(answers, explanationArticle), options);
}

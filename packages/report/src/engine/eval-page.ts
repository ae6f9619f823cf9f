// The page of `plywise eval --html`.

import { describeScore, type MarkColor, ROLES, scoreFor } from "@plywise/core";
import type {
  Evaluation,
  Finding,
  SearchResult,
  TermChange,
  TermScore,
} from "@plywise/heuristic-eval";
import { Position } from "@plywise/movegen";
import { type OneOrMany, showEach } from "../answers";
import { type Html, html } from "../html";
import { diagram, type Marks } from "../page/diagram";
import { type PageOptions, pageOf } from "../page/page";
import {
  article,
  beside,
  card,
  code,
  grid,
  note,
  paragraph,
  passage,
  section,
  verdict,
} from "../page/parts";
import { capitalised, numberedLine, SIDE_NAMES } from "../text/wording";
import {
  describeEvaluation,
  describeMove,
  type EvaluationAnswer,
  type MoveAnswer,
} from "./eval-text";
import { describeLead, describeOutcome, explainWeights, inPawns } from "./wording";

/** With more numbers the board is hard to read. */
const TERMS_MARKED = 6;
const PLIES_QUOTED = 4;
const IN_CENTIPAWNS = "A centipawn is a hundredth of a pawn.";

/** A term as a board shows it. `centipawns` is positive when it is drawn as good. */
interface MarkedTerm {
  name: string;
  centipawns: number;
  findings: Finding[];
  sentences: string[];
}

function colorOf(centipawns: number): MarkColor {
  return centipawns > 0 ? "green" : "red";
}

/** `isolatedPawn` as "Isolated pawn". */
function titleOf(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

function largestFirst(terms: MarkedTerm[]): MarkedTerm[] {
  return terms
    .filter(({ centipawns }) => centipawns !== 0)
    .sort((a, b) => Math.abs(b.centipawns) - Math.abs(a.centipawns));
}

function markedScores(terms: TermScore[]): MarkedTerm[] {
  return largestFirst(
    terms.map(({ name, white, black, findings }) => ({
      name,
      centipawns: white - black,
      findings,
      sentences: findings.map(({ sentence }) => sentence),
    })),
  );
}

function markedChanges(changes: TermChange[]): MarkedTerm[] {
  return largestFirst(
    changes.map(({ name, gain, before, after, sentence }) => ({
      name,
      centipawns: gain,
      findings: changedFindings(before, after),
      sentences: [sentence],
    })),
  );
}

/** The findings after a move, each with only the squares that it has won or lost. */
function changedFindings(before: Finding[], after: Finding[]): Finding[] {
  const squaresIn = (findings: Finding[]): Set<string> =>
    new Set(findings.flatMap(({ squares }) => squares));
  const [old, now] = [squaresIn(before), squaresIn(after)];
  const isNew = after.some(({ squares }) => squares.some((square) => !old.has(square)));
  const [findings, others] = isNew ? [after, old] : [before, now];
  return findings.map((finding) => ({
    ...finding,
    squares: finding.squares.filter((square) => !others.has(square)),
  }));
}

/** A board with a number on the squares of each of the largest terms, and the list that explains them. */
function markedBoard(
  position: Position,
  all: MarkedTerm[],
  intro: string,
  marks: Marks = {},
): Html {
  const terms = all.slice(0, TERMS_MARKED);
  const badges = terms.flatMap(({ name, centipawns, findings }, index) => {
    // The pieces are in plain sight.
    if (ROLES.some((role) => role === name)) return [];
    // Where a term finds something for both sides, the one that tips the balance is marked.
    const [largest] = findings.toSorted((a, b) => Math.abs(b.centipawns) - Math.abs(a.centipawns));
    const squares = largest?.squares ?? [];
    return squares.map((square) => ({ square, color: colorOf(centipawns), label: index + 1 }));
  });
  const items = terms.map(({ name, centipawns, sentences }) => {
    const amount = html`<em class="${colorOf(centipawns)}">${inPawns(centipawns)}</em>`;
    return html`<li><b>${titleOf(name)}</b> ${amount}<span>${sentences.join(" ")}</span></li>`;
  });
  return beside(
    diagram(position, { ...marks, badges }),
    terms.length > 0
      ? [note(intro), html`<ol class="terms">${items}</ol>`]
      : paragraph("No term tips the balance."),
  );
}

export function evaluationBoard(position: Position, { terms }: Evaluation): Html {
  return markedBoard(
    position,
    markedScores(terms),
    "The terms that tip the balance most, in pawns. Green favours White, and red Black.",
  );
}

function termCard(position: Position, { name, centipawns, findings, sentences }: MarkedTerm): Html {
  const marks = findings.flatMap(({ squares, centipawns, color }) =>
    squares.map((square) => ({
      square,
      color: colorOf(color === "white" ? centipawns : -centipawns),
    })),
  );
  return card(
    diagram(position, { marks }),
    `${titleOf(name)} ${inPawns(centipawns)}`,
    ...sentences,
  );
}

function lookingAhead(position: Position, searched: SearchResult): string {
  const line = numberedLine(position, searched.candidates[0]?.line.slice(0, PLIES_QUOTED) ?? []);
  const lead = describeLead(scoreFor(position.turn, searched));
  return `The engine, which does look ahead, finds by the ${searched.weights} weights that ${lead}, with ${line}.`;
}

function evaluationArticle(evaluation: EvaluationAnswer): Html {
  const position = Position.fromFen(evaluation.fen);
  const { outcome, score, weights, searched } = evaluation;
  const ahead = outcome ? undefined : searched;
  const placed = markedScores(evaluation.terms).filter(({ findings }) =>
    findings.some(({ squares }) => squares.length > 0),
  );
  return article(
    outcome ? describeOutcome(outcome) : describeScore({ centipawns: score }, "white"),
    [!outcome && `${SIDE_NAMES[position.turn]} to move: `, code(position.toFen())],
    verdict(
      outcome
        ? `${describeOutcome(outcome)}.`
        : `Without looking ahead, ${describeLead({ centipawns: score })}.`,
    ),
    ahead && paragraph(lookingAhead(position, ahead)),
    note(explainWeights(weights, ahead?.weights ?? weights)),
    evaluationBoard(position, evaluation),
    placed.length > 0 &&
      section(
        "Term by term",
        paragraph("Terms that cancel out are only in the table."),
        grid(
          "small-boards",
          placed.map((term) => termCard(position, term)),
        ),
      ),
    section("Every centipawn", note(IN_CENTIPAWNS), passage(describeEvaluation(evaluation))),
  );
}

function moveArticle(explanation: MoveAnswer): Html {
  const position = Position.fromFen(explanation.fen);
  const { outcome, san, gain, changes, reasons, weights } = explanation;
  const side = SIDE_NAMES[position.turn];
  const { from, to } = position.findMove(san);
  const marks = [from, to].map((square) => ({ square, color: "blue" as const }));
  const worth = `Without looking ahead, ${san} is worth ${inPawns(gain)} pawns to ${side}.`;
  return article(
    numberedLine(position, [san]) + (outcome ? `. ${describeOutcome(outcome)}` : ""),
    ["Played in ", code(position.toFen())],
    verdict(reasons?.sentence ?? worth),
    paragraph(reasons && `${worth} `, "The figures on this page see no reply."),
    note(explainWeights(weights)),
    markedBoard(
      position.play(san),
      markedChanges(changes),
      `The terms that the move changes most, in pawns for ${side}.`,
      { marks },
    ),
    section(
      "Every change",
      note(IN_CENTIPAWNS),
      passage(describeMove({ ...explanation, reasons: undefined })),
    ),
  );
}

/** The board with the terms marked on it. */
export function evaluationPage(
  answers: OneOrMany<EvaluationAnswer>,
  options: PageOptions = {},
): string {
  return pageOf("eval", showEach(answers, evaluationArticle), options);
}

/** The board after a move, with the terms that it changes. */
export function movePage(answers: OneOrMany<MoveAnswer>, options: PageOptions = {}): string {
  return pageOf("eval", showEach(answers, moveArticle), options);
}

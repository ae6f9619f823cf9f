// The readable form of what `plywise explain` prints.

import { formatScore, type Score } from "@plywise/core";
import { type Motif, motifTitle } from "@plywise/heuristic-eval";
import { Position } from "@plywise/movegen";
import { type OneOrMany, showEach } from "../answers";
import { type Table, type Text, tableOf } from "../text/table";
import { numberedLine, SIDE_NAMES } from "../text/wording";

/**
 * The result of `explainChoice` or `explainPosition`, with its position; or `motifs` from
 * `findMotifs` and a `sentence` from `describeLine`.
 */
export interface ExplanationAnswer {
  fen: string;
  sentence: string;
  move?: string;
  best?: string | null;
  line?: string[];
  bestLine?: string[];
  score?: Score;
  bestScore?: Score;
  allowed?: Motif[];
  missed?: Motif[];
  motifs?: Motif[];
  threats?: Motif[];
}

const KINDS = { allowed: "allows", missed: "misses", motifs: "plays", threats: "threat" } as const;

/** Each motif, with the position in which its line begins. */
function motifsIn(answer: ExplanationAnswer): { kind: string; motif: Motif; start: Position }[] {
  const position = Position.fromFen(answer.fen);
  const startOf = (key: string): Position =>
    key === "threats"
      ? position.pass()
      : key === "allowed"
        ? position.play(answer.move as string)
        : position;
  return Object.entries(KINDS).flatMap(([key, kind]) =>
    (answer[key as keyof typeof KINDS] ?? []).map((motif) => ({
      kind,
      motif,
      start: startOf(key),
    })),
  );
}

/** The motifs, and the engine's lines. */
export function describeEvidence(answer: ExplanationAnswer): Text {
  const { fen, move, best, line, bestLine, score, bestScore } = answer;
  const position = Position.fromFen(fen);
  const motifs = motifsIn(answer).map(({ kind, motif, start }) => [
    kind,
    motifTitle(motif.name),
    motif.squares.join(" "),
    numberedLine(start, motif.line),
  ]);
  const lines = [
    { name: move && move !== best ? "played" : "best", score, line },
    ...(move && move !== best ? [{ name: "best", score: bestScore, line: bestLine }] : []),
  ].flatMap(({ name, score, line }) =>
    score && line?.length ? [[name, formatScore(score), numberedLine(position, line)]] : [],
  );
  return [
    motifs.length > 0 && ["", { head: ["", "Motif", "Squares", "Line"], rows: motifs }],
    lines.length > 0 && [
      "",
      { head: ["", `For ${SIDE_NAMES[position.turn]}`, "Line"], rows: lines },
    ],
  ];
}

/** The sentence, the motifs and the engine's lines. */
export function explanationText(answers: OneOrMany<ExplanationAnswer>): Text {
  return showEach(answers, (answer) => {
    const { fen, move, sentence } = answer;
    const lead = move ? `${numberedLine(Position.fromFen(fen), [move])}: ` : "";
    return [fen, lead + sentence, describeEvidence(answer)];
  });
}

/** A row for each position, with the names of its motifs. */
export function explanationTable(answers: OneOrMany<ExplanationAnswer>): Table {
  const head = [
    "fen",
    "move",
    "best",
    "allowed",
    "missed",
    "motifs",
    "threats",
    "sentence",
  ] as const;
  const names = (motifs: Motif[] = []): string => motifs.map(({ name }) => name).join(" ");
  return tableOf(
    answers,
    head,
    ({ fen, move, best, sentence, allowed, missed, motifs, threats }) => [
      {
        fen: Position.fromFen(fen).toFen(),
        move,
        best,
        sentence,
        allowed: names(allowed),
        missed: names(missed),
        motifs: names(motifs),
        threats: names(threats),
      },
    ],
  );
}

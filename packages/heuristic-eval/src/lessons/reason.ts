import { type Color, opposite, ROLES, type Role } from "@plywise/core";
import type { Position } from "@plywise/movegen";
import { MATERIAL_TERMS } from "../evaluation/article-terms";
import { evaluate } from "../evaluation/evaluate";
import { changesBetween, type TermChange } from "../evaluation/explain-move";
import { listed, sideName } from "../evaluation/sentences";
import type { Weights } from "../evaluation/weights";
import type { Root } from "../search/plan";

/** Why a line has its score. */
export interface LineReason {
  readonly kind:
    | "checkmate"
    | "stalemate"
    | "insufficientMaterial"
    | "fiftyMoves"
    | "repetition"
    | "evaluation";
  /** The position at the end of the line. */
  readonly fen: string;
  readonly sentence: string;
  /** For `"evaluation"`, every term that the line changes, as the side that began it sees them. */
  readonly changes: TermChange[];
}

type Ending = readonly [
  kind: LineReason["kind"],
  applies: (leaf: Root) => boolean,
  sentence: string,
];

const DRAWS: Ending[] = [
  ["stalemate", ({ position }) => position.isStalemate(), "It is stalemate."],
  [
    "insufficientMaterial",
    ({ position }) => position.isInsufficientMaterial(),
    "Neither side has enough left to mate.",
  ],
  ["fiftyMoves", ({ position }) => position.halfmoves >= 100, "It is a draw by the 50-move rule."],
  [
    "repetition",
    ({ position, earlier }) => earlier.includes(position.hash()),
    "The position repeats.",
  ],
];

const POSITIONAL_REASONS = 2;
const NOTABLE_CENTIPAWNS = 10;
/** Terms that nearly every line changes, and that so say little about any. */
const DIFFUSE_TERM = /Placement$|^endgame|^(mobility|tempo)$/;

function surplus(position: Position, color: Color, role: Role): number {
  const count = (side: Color): number => position.squares({ color: side, role }).length;
  return count(color) - count(opposite(color));
}

function materialSentence(start: Position, end: Position, changes: TermChange[]): string {
  const gain = changes.reduce(
    (sum, { name, gain }) => sum + (name in MATERIAL_TERMS ? gain : 0),
    0,
  );
  const winner = gain >= 0 ? start.turn : opposite(start.turn);
  const [won, given] = [winner, opposite(winner)].map((color) => {
    const gains = ROLES.toReversed().flatMap((role) => {
      const count = surplus(end, color, role) - surplus(start, color, role);
      return count <= 0 ? [] : count === 1 ? `a ${role}` : `${count} ${role}s`;
    });
    return listed(gains);
  });
  if (given) return `${sideName(winner)} gets ${won || "nothing"} for ${given}.`;
  return won ? `${sideName(winner)} wins ${won}.` : "No material is won.";
}

/** What stands out most at the end of the line, of the things that it has brought about. */
function positionalSentences(changes: TermChange[]): string[] {
  return changes
    .filter(({ name }) => !(name in MATERIAL_TERMS) && !DIFFUSE_TERM.test(name))
    .flatMap((change) =>
      change.after.map(({ color, centipawns, sentence }) => {
        return { sentence, growth: change[color] * Math.sign(centipawns) };
      }),
    )
    .filter(({ growth }) => growth >= NOTABLE_CENTIPAWNS)
    .sort((a, b) => b.growth - a.growth)
    .slice(0, POSITIONAL_REASONS)
    .map(({ sentence }) => sentence);
}

/** The reason for the `score` that a search gave to the line from `start` to `leaf`. */
export function reasonAt(start: Position, leaf: Root, score: number, weights: Weights): LineReason {
  const { position } = leaf;
  const fen = position.toFen();
  if (position.isCheckmate()) {
    return {
      kind: "checkmate",
      fen,
      sentence: `${sideName(position.turn)} is mated.`,
      changes: [],
    };
  }
  const draw = score === 0 && DRAWS.find(([, applies]) => applies(leaf));
  if (draw) return { kind: draw[0], fen, sentence: draw[2], changes: [] };

  const changes = changesBetween(
    evaluate(start, { weights }),
    evaluate(position, { weights }),
    start.turn,
  );
  const sentence = [
    materialSentence(start, position, changes),
    ...positionalSentences(changes),
  ].join(" ");
  return { kind: "evaluation", fen, sentence, changes };
}

import { invalidArgument, lazy } from "@plywise/core/internal";
import { classify, wellFormedNotations } from "./classify";
import { refute } from "./proofs";
import { REFLECTIONS, reflectBoard, reflectionOf, reflectNotation } from "./symmetry";
import witnesses from "./witnesses.json";

/** Whether a notation can exist: shown by a position, disproved, or neither. */
export type Verdict =
  | { readonly status: "possible"; readonly witness: string }
  | { readonly status: "impossible"; readonly reason: string }
  | { readonly status: "open" };

/** Notations by their {@link Verdict}. */
export interface NotationCensus {
  /** For each notation, the FEN of a position in which a legal move has it. */
  readonly possible: Record<string, string>;
  /** For each notation, why there is no such position. */
  readonly impossible: Record<string, string>;
  readonly open: string[];
}

const BOARDS: Readonly<Record<string, string>> = witnesses;

const CASTLING_RIGHTS = { kingside: "K", queenside: "Q" } as const;

/** The notations that have a witness. */
export const possibleNotations: () => ReadonlySet<string> = lazy(
  () =>
    new Set(
      Object.keys(BOARDS).flatMap((san) => REFLECTIONS.map((way) => reflectNotation(san, way))),
    ),
);

function witnessOf(san: string): string {
  const { castling } = classify(san);
  const reflection = reflectionOf(san);
  const board = reflectBoard(BOARDS[reflectNotation(san, reflection)] as string, reflection);
  const rights = castling ? CASTLING_RIGHTS[castling] : "-";
  return `${board} ${reflection.swapsSides ? "b" : "w"} ${rights} - 0 1`;
}

/**
 * Decides whether some legal set-up, with material that promotions could give, has a legal move
 * whose canonical notation this is.
 *
 * @example
 * ```ts
 * decideNotation("Nd4xe6#"); // { status: "possible", witness: "..." }
 * decideNotation("Raa8+"); // { status: "impossible", reason: "exhaustive search of ..." }
 * ```
 * @throws `malformed-move`
 */
export function decideNotation(san: string): Verdict {
  if (possibleNotations().has(san)) return { status: "possible", witness: witnessOf(san) };
  const reason = refute(san);
  return reason ? { status: "impossible", reason } : { status: "open" };
}

/**
 * {@link decideNotation} for several notations; by default for every well-formed one.
 *
 * @throws `malformed-move`
 */
export function decideNotations(
  notations: readonly string[] = [...wellFormedNotations()].sort(),
): NotationCensus {
  if (!Array.isArray(notations)) throw invalidArgument("notations", "an array", notations);
  const census: NotationCensus = { possible: {}, impossible: {}, open: [] };
  for (const san of notations) {
    const verdict = decideNotation(san);
    if (verdict.status === "possible") census.possible[san] = verdict.witness;
    else if (verdict.status === "impossible") census.impossible[san] = verdict.reason;
    else census.open.push(san);
  }
  return census;
}

import { describeScore, opposite, parsePiece } from "@plywise/core";
import {
  type Ending,
  type MateVerdict,
  scoreOfVerdict,
  type Verdict,
} from "@plywise/krk-tablebase";
import type { Position } from "@plywise/movegen";
import { listed, SIDE_NAMES } from "../text/wording";

/** From tables of any kind. */
export type AnyVerdict = Verdict<number | null>;

const RULE_PLIES = 100;

/** For a page that may show these words. */
export const TERMS =
  "Under the 50-move rule a game is drawn after 100 plies with no capture or pawn move; a ply is one side's move. DTZ counts the plies to the next capture, pawn move or mate.";

/** `KRK` as "king and rook against king". */
export function endingInWords(ending: Ending): string {
  const menOf = (side: string): string =>
    listed([...side].map((letter) => parsePiece(letter).role));
  return ending.split(/(?=K)/).map(menOf).join(" against ");
}

/** Players count the winner's moves. */
export function movesToMate({ plies }: { plies: number }): number {
  return Math.ceil(plies / 2);
}

/** Such as "mate in 16" or "mated in 3". */
export function formatMate({ result, plies }: MateVerdict & { plies: number }): string {
  return `${result === "win" ? "mate" : "mated"} in ${movesToMate({ plies })}`;
}

function plainVerdict({ result, plies, dtz, withoutMoveRule }: AnyVerdict): string {
  if (result !== "draw")
    return plies === null ? `${result}, DTZ ${dtz}` : formatMate({ result, plies });
  if (withoutMoveRule.result === "draw") return "draw";
  return `draw by the 50-move rule, else a ${withoutMoveRule.result}`;
}

/** Also "draw", and where no distance to mate is known such as "win, DTZ 23". */
export function formatVerdict(verdict: AnyVerdict): string {
  return (verdict.isUncertain ? "probably " : "") + plainVerdict(verdict);
}

function pliesInWords(plies: number): string {
  return plies === 1 ? "1 ply" : `${plies} plies`;
}

function plainStanding(verdict: AnyVerdict, position: Position): string {
  const { result, plies, dtz, withoutMoveRule } = verdict;
  if (withoutMoveRule.result === "draw") return position.isStalemate() ? "stalemate" : "a draw";
  const winner = withoutMoveRule.result === "win" ? position.turn : opposite(position.turn);
  if (result === "draw") {
    const saved = `a draw by the 50-move rule, which alone saves ${SIDE_NAMES[opposite(winner)]}`;
    if (withoutMoveRule.plies === null) return saved;
    const left = Math.max(0, RULE_PLIES - position.halfmoves);
    return `${saved} (mate takes ${pliesInWords(withoutMoveRule.plies)}, and the clock leaves ${left})`;
  }
  if (plies !== null || dtz === 0)
    return describeScore(scoreOfVerdict({ result, plies: plies ?? 0 }), position.turn);
  const next = `the next capture, pawn move or mate is ${pliesInWords(Number(dtz))} away`;
  return `${SIDE_NAMES[winner]} wins, and ${next} (DTZ ${dtz})`;
}

/** The same from no one's side, such as "White mates in 16". */
export function formatStanding(verdict: AnyVerdict, position: Position): string {
  const standing = plainStanding(verdict, position);
  return verdict.isUncertain
    ? `probably ${standing}, but that hangs on a ply that Syzygy's files round away`
    : standing;
}

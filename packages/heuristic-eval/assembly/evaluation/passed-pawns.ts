// What the pieces and the kings do to passed pawns.
import { bit, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { pawnStep, relativeRank } from "@plywise/core/assembly/color";
import { fileOf, Square, squareAt } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { Camp } from "./camp";
import { aheadOf, kingDistance, ownRankOf } from "./geometry";
import { credit } from "./ledger";
import { PawnStructure } from "./pawn-structure";

const OWN_KING = 0;
const ENEMY_KING = 1;
/** A king that is further from a pawn than this is simply away. */
const FAR = 5;

/** The rule of the square. */
function outrunsKing(us: Camp, board: Board, pawn: Square): bool {
  if (aheadOf(us.color, bit(pawn)) & board.occupied) return false;
  const queening = squareAt(fileOf(pawn), relativeRank(us.color, 7));
  const moves = min(5, 7 - ownRankOf(us.color, pawn));
  return kingDistance(us.rival.king, queening) - <i32>(board.turn !== us.color) > moves;
}

export function passedPawnTerms<Mode>(us: Camp, board: Board, structure: PawnStructure): i32 {
  const them = us.rival;
  const barred = board.occupied | (them.attacks & ~us.attacks);
  let score = 0;
  let runners: u64 = 0;
  for (let pawns = structure.passed & us.pawns; pawns; pawns = withoutFirst(pawns)) {
    const square = first(pawns);
    const pawn = bit(square);
    const steps = ownRankOf(us.color, square) - 1;
    const stop = square + pawnStep(us.color);
    score += credit<Mode>(us, Term.freePassedPawn, <i32>!(barred & bit(stop)), pawn, steps);

    const urgency = max(0, steps - 1);
    const escort = urgency * min(FAR, kingDistance(us.king, stop));
    const guard = urgency * min(FAR, kingDistance(them.king, stop));
    score += credit<Mode>(us, Term.passedPawnAndKings, escort, pawn, OWN_KING);
    score += credit<Mode>(us, Term.passedPawnAndKings, guard, pawn, ENEMY_KING);
    if (them.force === 0 && outrunsKing(us, board, square)) runners |= pawn;
  }
  return score + credit<Mode>(us, Term.unstoppablePawn, <i32>(runners !== 0), runners);
}

import { count } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { BLACK, WHITE } from "@plywise/core/assembly/layout";
import { OPENING_PHASE, Term } from "../layout";
import { Camp, campOf, pitchCamp } from "./camp";
import { leadLeft, matingNet } from "./endings";
import { kingAttackTerms } from "./king-attack";
import { credit, isExplaining, openLedger } from "./ledger";
import { materialTerms } from "./material";
import { passedPawnTerms } from "./passed-pawns";
import { pawnStructure } from "./pawn-cache";
import { PawnStructure } from "./pawn-structure";
import { pieceTerms } from "./pieces";
import { spaceTerms } from "./space";
import { threatTerms } from "./threats";

export function phaseOf(board: Board): i32 {
  const minors = count(board.knights | board.bishops);
  return min(OPENING_PHASE, minors + 2 * count(board.rooks) + 4 * count(board.queens));
}

/** The terms that are left once the attacks of both sides are known. */
function remainingTerms<Mode>(us: Camp, board: Board, structure: PawnStructure): i32 {
  return (
    materialTerms<Mode>(us) +
    kingAttackTerms<Mode>(us, board, structure) +
    threatTerms<Mode>(us, board, structure) +
    spaceTerms<Mode>(us, structure) +
    passedPawnTerms<Mode>(us, board, structure) +
    matingNet<Mode>(us)
  );
}

/**
 * Centipawns for White. Loops over the colours keep the code to one copy, which fits the processor's
 * cache of instructions.
 */
export function evaluate<Mode>(board: Board): i32 {
  const phase = phaseOf(board);
  openLedger<Mode>(phase);
  pitchCamp(board, WHITE);
  pitchCamp(board, BLACK);
  const structure = pawnStructure<Mode>(phase);

  const mover = campOf(board.turn);
  let score = structure.score + mover.sign * credit<Mode>(mover, Term.tempo, 1, 0);
  for (let color = WHITE; color <= BLACK; color++) {
    score += campOf(color).sign * pieceTerms<Mode>(campOf(color), board.occupied, structure);
  }
  for (let color = WHITE; color <= BLACK; color++) {
    score += campOf(color).sign * remainingTerms<Mode>(campOf(color), board, structure);
  }

  const leader = campOf(score < 0 ? BLACK : WHITE);
  // The side that trails has no lead to lose. Fitting needs its entry, since the lead may change hands.
  if (isExplaining<Mode>()) leadLeft<Mode>(leader.rival, 0, board.turn);
  return leader.sign * leadLeft<Mode>(leader, abs(score), board.turn);
}

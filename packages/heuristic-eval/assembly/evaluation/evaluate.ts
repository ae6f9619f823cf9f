import { count } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { Black, colorOf, White } from "@plywise/core/assembly/color";
import { OPENING_PHASE, Term } from "../layout";
import { pitchCamp } from "./camp";
import { drawishEnding, matingNet } from "./endings";
import { kingAttackTerms, kingTerms } from "./kings";
import { credit, isExplaining, openLedger } from "./ledger";
import { materialTerms } from "./material";
import { passedPawnTerms } from "./passed-pawns";
import { PawnStructure, pawnStructure } from "./pawn-structure";
import { pieceTerms } from "./pieces";
import { threatTerms } from "./threats";

export function phaseOf(board: Board): i32 {
  const minors = count(board.knights | board.bishops);
  return min(OPENING_PHASE, minors + 2 * count(board.rooks) + 4 * count(board.queens));
}

/** The terms that are left once the attacks of both sides are known. */
function remainingTerms<Side, Mode>(board: Board, structure: PawnStructure): i32 {
  return (
    materialTerms<Side, Mode>() +
    kingTerms<Side, Mode>(structure) +
    kingAttackTerms<Side, Mode>(board.occupied) +
    threatTerms<Side, Mode>(structure) +
    passedPawnTerms<Side, Mode>(board, structure) +
    matingNet<Side, Mode>() +
    credit<Side, Mode>(Term.tempo, <i32>(board.turn === colorOf<Side>()), 0)
  );
}

/** Centipawns for White. */
export function evaluate<Mode>(board: Board): i32 {
  const phase = phaseOf(board);
  openLedger<Mode>(phase);
  pitchCamp<White>(board);
  pitchCamp<Black>(board);
  const structure = pawnStructure<Mode>(phase);

  let score = structure.score;
  score += pieceTerms<White, Mode>(board.occupied, structure);
  score -= pieceTerms<Black, Mode>(board.occupied, structure);
  score += remainingTerms<White, Mode>(board, structure);
  score -= remainingTerms<Black, Mode>(board, structure);

  // The side that trails has no lead to lose. Fitting needs its entry, since the lead may change hands.
  const white = score > 0 || isExplaining<Mode>() ? drawishEnding<White, Mode>(score) : 0;
  const black = score < 0 || isExplaining<Mode>() ? drawishEnding<Black, Mode>(-score) : 0;
  return score + white - black;
}

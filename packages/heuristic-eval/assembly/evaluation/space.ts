import { Bitboard, count, FILE_A, RANK_1 } from "@plywise/core/assembly/bitboard";
import { Term } from "../layout";
import { Camp } from "./camp";
import { behind, ownRanks } from "./geometry";
import { credit } from "./ledger";
import { PawnStructure } from "./pawn-structure";

/** The c- to f-files. */
const MIDDLE_FILES: Bitboard = FILE_A * 0x3c;

export function spaceTerms<Mode>(us: Camp, structure: PawnStructure): i32 {
  const them = us.rival;
  const home = MIDDLE_FILES & ownRanks(us.color, 4) & ~ownRanks(us.color, 1);
  const room = home & behind(us.color, us.pawns) & ~(us.pawns | them.attacks);
  // Space is for pieces to move in, and open files let them be exchanged.
  const need = max(0, count(us.pieces) - count(structure.openFiles & RANK_1));
  const held = them.pawnAttacks | (them.doubleAttacks & ~us.doubleAttacks);
  return (
    credit<Mode>(us, Term.space, (count(room) * need) >> 2, room) +
    credit<Mode>(us, Term.contestedSquares, count(us.attacks & them.attacks & ~held), 0)
  );
}

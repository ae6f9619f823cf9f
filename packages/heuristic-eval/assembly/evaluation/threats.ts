import { Term } from "../layout";
import { campOf, rivalOf } from "./camp";
import { creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";

const BY_PAWN = 0;
const BY_MINOR = 1;
const BY_ROOK = 2;

export function threatTerms<Side, Mode>(structure: PawnStructure): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
  const loose = them.attacks & ~us.attacks;
  const minorAttacks = us.knightAttacks | us.bishopAttacks;
  const pieceAttacks = minorAttacks | us.rookAttacks | us.queenAttacks;
  const exposed = structure.backward & them.pawns & ~structure.files<Side>();
  return (
    creditEach<Side, Mode>(Term.hangingPiece, us.pieces & loose) +
    creditEach<Side, Mode>(Term.loosePawn, us.pawns & loose) +
    creditEach<Side, Mode>(Term.backwardPawnAttack, exposed & pieceAttacks) +
    creditEach<Side, Mode>(Term.threat, them.pieces & us.pawnAttacks, BY_PAWN) +
    creditEach<Side, Mode>(Term.threat, them.majors & minorAttacks, BY_MINOR) +
    creditEach<Side, Mode>(Term.threat, them.queens & us.rookAttacks, BY_ROOK)
  );
}

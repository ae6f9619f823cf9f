import { Term } from "../layout";
import { Camp } from "./camp";
import { creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";

const BY_PAWN = 0;
const BY_MINOR = 1;
const BY_ROOK = 2;

export function threatTerms<Mode>(us: Camp, structure: PawnStructure): i32 {
  const them = us.rival;
  const loose = them.attacks & ~us.attacks;
  const minorAttacks = us.knightAttacks | us.bishopAttacks;
  const pieceAttacks = minorAttacks | us.rookAttacks | us.queenAttacks;
  const exposed = structure.backward & them.pawns & ~structure.files(us.color);
  return (
    creditEach<Mode>(us, Term.hangingPiece, us.pieces & loose) +
    creditEach<Mode>(us, Term.loosePawn, us.pawns & loose) +
    creditEach<Mode>(us, Term.backwardPawnAttack, exposed & pieceAttacks) +
    creditEach<Mode>(us, Term.threat, them.pieces & us.pawnAttacks, BY_PAWN) +
    creditEach<Mode>(us, Term.threat, them.majors & minorAttacks, BY_MINOR) +
    creditEach<Mode>(us, Term.threat, them.queens & us.rookAttacks, BY_ROOK)
  );
}

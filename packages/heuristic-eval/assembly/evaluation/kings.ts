import {
  bishopAttacks,
  kingAttacks,
  knightAttacks,
  rookAttacks,
} from "@plywise/core/assembly/attacks";
import { Bitboard, bit, count, RANK_1 } from "@plywise/core/assembly/bitboard";
import { BISHOP, KING, KNIGHT, QUEEN, ROOK } from "@plywise/core/assembly/layout";
import { fileOf } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { Camp } from "./camp";
import { advance, sideways, WIDE_CENTRE } from "./geometry";
import { credit, creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";
import { placement } from "./placement";

const NEAR = 0;
const ADVANCED = 1;

/** The cases after this one are the number of attackers. */
const WITHOUT_QUEEN = 0;
const MOST_ATTACKERS = 4;

/** The place and the shelter of the side's own king. */
export function kingTerms<Mode>(us: Camp, structure: PawnStructure): i32 {
  const king = bit(us.king);
  const abreast = king | sideways(king);
  const inFront = advance(us.color, abreast);
  const bareFiles = count(
    (abreast >> (us.king - fileOf(us.king))) & RANK_1 & ~structure.files(us.color),
  );
  return (
    placement<Mode>(us, KING, us.king) +
    creditEach<Mode>(us, Term.centralKingInOpening, king & WIDE_CENTRE) +
    creditEach<Mode>(us, Term.centralKingInEndgame, king & WIDE_CENTRE) +
    creditEach<Mode>(us, Term.kingOnOpenFile, king & structure.openFiles) +
    credit<Mode>(us, Term.kingWithoutPawns, <i32>!(kingAttacks(us.king) & us.pawns), king) +
    creditEach<Mode>(us, Term.pawnShield, us.pawns & (abreast | inFront), NEAR) +
    creditEach<Mode>(us, Term.pawnShield, us.pawns & advance(us.color, inFront), ADVANCED) +
    credit<Mode>(us, Term.openFileNearKing, bareFiles, king)
  );
}

function safeCheck<Mode>(us: Camp, role: i32, squares: Bitboard): i32 {
  return credit<Mode>(us, Term.safeCheck, <i32>(squares !== 0), squares, role - KNIGHT);
}

/** The side's attack on the other king. */
export function kingAttackTerms<Mode>(us: Camp, occupied: Bitboard): i32 {
  const them = us.rival;
  const strength = us.queens ? min(count(us.kingAttackers), MOST_ATTACKERS) : WITHOUT_QUEEN;
  const safe = ~(us.all | them.attacks);
  const diagonal = bishopAttacks(them.king, occupied) & safe;
  const straight = rookAttacks(them.king, occupied) & safe;
  return (
    credit<Mode>(us, Term.kingAttack, us.kingZoneHits, us.kingAttackers, strength) +
    safeCheck<Mode>(us, KNIGHT, us.knightAttacks & knightAttacks(them.king) & safe) +
    safeCheck<Mode>(us, BISHOP, us.bishopAttacks & diagonal) +
    safeCheck<Mode>(us, ROOK, us.rookAttacks & straight) +
    safeCheck<Mode>(us, QUEEN, us.queenAttacks & (diagonal | straight))
  );
}

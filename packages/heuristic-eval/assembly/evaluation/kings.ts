import {
  bishopAttacks,
  kingAttacks,
  knightAttacks,
  rookAttacks,
} from "@plywise/core/assembly/attacks";
import { Bitboard, bit, count, RANK_1 } from "@plywise/core/assembly/bitboard";
import { advance } from "@plywise/core/assembly/color";
import { BISHOP, KING, KNIGHT, QUEEN, ROOK } from "@plywise/core/assembly/layout";
import { fileOf } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { campOf, rivalOf } from "./camp";
import { sideways, WIDE_CENTRE } from "./geometry";
import { credit, creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";
import { placement } from "./placement";

const NEAR = 0;
const ADVANCED = 1;

/** The cases after this one are the number of attackers. */
const WITHOUT_QUEEN = 0;
const MOST_ATTACKERS = 4;

/** The place and the shelter of the side's own king. */
export function kingTerms<Side, Mode>(structure: PawnStructure): i32 {
  const us = campOf<Side>();
  const king = bit(us.king);
  const abreast = king | sideways(king);
  const inFront = advance<Side>(abreast);
  const bareFiles = count(
    (abreast >> (us.king - fileOf(us.king))) & RANK_1 & ~structure.files<Side>(),
  );
  return (
    placement<Side, Mode>(KING, us.king) +
    creditEach<Side, Mode>(Term.centralKingInOpening, king & WIDE_CENTRE) +
    creditEach<Side, Mode>(Term.centralKingInEndgame, king & WIDE_CENTRE) +
    creditEach<Side, Mode>(Term.kingOnOpenFile, king & structure.openFiles) +
    credit<Side, Mode>(Term.kingWithoutPawns, <i32>!(kingAttacks(us.king) & us.pawns), king) +
    creditEach<Side, Mode>(Term.pawnShield, us.pawns & (abreast | inFront), NEAR) +
    creditEach<Side, Mode>(Term.pawnShield, us.pawns & advance<Side>(inFront), ADVANCED) +
    credit<Side, Mode>(Term.openFileNearKing, bareFiles, king)
  );
}

function safeCheck<Side, Mode>(role: i32, squares: Bitboard): i32 {
  return credit<Side, Mode>(Term.safeCheck, <i32>(squares !== 0), squares, role - KNIGHT);
}

/** The side's attack on the other king. */
export function kingAttackTerms<Side, Mode>(occupied: Bitboard): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
  const strength = us.queens ? min(count(us.kingAttackers), MOST_ATTACKERS) : WITHOUT_QUEEN;
  const safe = ~(us.all | them.attacks);
  const diagonal = bishopAttacks(them.king, occupied) & safe;
  const straight = rookAttacks(them.king, occupied) & safe;
  return (
    credit<Side, Mode>(Term.kingAttack, us.kingZoneHits, us.kingAttackers, strength) +
    safeCheck<Side, Mode>(KNIGHT, us.knightAttacks & knightAttacks(them.king) & safe) +
    safeCheck<Side, Mode>(BISHOP, us.bishopAttacks & diagonal) +
    safeCheck<Side, Mode>(ROOK, us.rookAttacks & straight) +
    safeCheck<Side, Mode>(QUEEN, us.queenAttacks & (diagonal | straight))
  );
}

// A side's attack on the other king, and what defends that king.
import {
  bishopAttacks,
  kingAttacks,
  knightAttacks,
  rookAttacks,
} from "@plywise/core/assembly/attacks";
import { Bitboard, bit, count } from "@plywise/core/assembly/bitboard";
import { Board, Role } from "@plywise/core/assembly/board";
import { BISHOP, KNIGHT, QUEEN, ROOK } from "@plywise/core/assembly/layout";
import { fileOf } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { Camp } from "./camp";
import { ownRanks, QUEENSIDE } from "./geometry";
import { bareFilesAround } from "./king-shelter";
import { credit, creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";

/** The cases of `kingAttack` after this one are the number of attackers. */
const WITHOUT_QUEEN = 0;
const MOST_ATTACKERS = 4;

const BY_PIECE = 0;
const BY_QUEEN = 1;

const ATTACKED = 0;
const ATTACKED_TWICE = 1;
const MASSED = 2;

const BY_CHECK = 1;

const QUEEN_POINTS = 8;
const MOST_DANGER = 60;

function safeCheck<Mode>(us: Camp, role: Role, squares: Bitboard): i32 {
  return credit<Mode>(us, Term.safeCheck, <i32>(squares !== 0), squares, role - KNIGHT);
}

/** The king's half of the files, up to its fifth rank. */
function flankOf(camp: Camp): Bitboard {
  return select<Bitboard>(QUEENSIDE, ~QUEENSIDE, fileOf(camp.king) < 4) & ownRanks(camp.color, 5);
}

function flankTerms<Mode>(us: Camp, flank: Bitboard): i32 {
  const king = bit(us.rival.king);
  const once = count(flank & us.attacks);
  const twice = count(flank & us.doubleAttacks);
  return (
    credit<Mode>(us, Term.kingFlank, once, king, ATTACKED) +
    credit<Mode>(us, Term.kingFlank, twice, king, ATTACKED_TWICE) +
    credit<Mode>(us, Term.kingFlank, ((once + twice) * (once + twice)) >> 5, king, MASSED)
  );
}

/** The points of danger that do not come from checks. */
function pressureOnKing(us: Camp, flank: Bitboard, holes: Bitboard, bareFiles: i32): i32 {
  const them = us.rival;
  const besiegers = count(us.kingAttackers) + count(kingAttacks(them.king) & us.doubleAttacks);
  const defenders = count((them.minors | them.pawns) & them.kingZone);
  const grip = count(flank & us.attacks) - count(flank & them.attacks);
  return (
    us.kingZoneHits +
    3 * count(holes) +
    2 * (besiegers + bareFiles - defenders) +
    (grip >> 2) +
    select<i32>(QUEEN_POINTS, 0, us.queens !== 0)
  );
}

export function kingAttackTerms<Mode>(us: Camp, board: Board, structure: PawnStructure): i32 {
  const them = us.rival;
  const diagonal = bishopAttacks(them.king, board.occupied);
  const straight = rookAttacks(them.king, board.occupied);
  const knightChecks = us.knightAttacks & knightAttacks(them.king) & ~us.all;
  const bishopChecks = us.bishopAttacks & diagonal & ~us.all;
  const rookChecks = us.rookAttacks & straight & ~us.all;
  const queenChecks = us.queenAttacks & (diagonal | straight) & ~us.all;
  const pieceChecks = knightChecks | bishopChecks | rookChecks;

  const safe = ~them.attacks;
  const ring = kingAttacks(them.king);
  const weak = us.attacks & ~them.doubleAttacks & (safe | ring | them.queenAttacks);
  const holes = weak & them.kingZone & ~bit(them.king);
  const supported = weak & them.attacks & us.doubleAttacks;
  const closeQueenChecks = queenChecks & supported & ~them.queenAttacks;
  const goodChecks = (pieceChecks & (safe | supported)) | (queenChecks & safe) | closeQueenChecks;
  const riskyChecks = pieceChecks & ~goodChecks;
  const canStrike = <i32>(board.turn === us.color) & <i32>(goodChecks !== 0);
  const flank = flankOf(them);
  const hasQueen = us.queens !== 0;
  const attackers = count(us.kingAttackers);

  // Threats to a king feed on each other, so their sum counts squared.
  const points =
    pressureOnKing(us, flank, holes, bareFilesAround(them, structure)) +
    4 * count(goodChecks) +
    count(riskyChecks);
  const danger = select<i32>(max(0, min(points, MOST_DANGER)), 0, attackers + <i32>hasQueen > 1);
  const strength = select<i32>(min(attackers, MOST_ATTACKERS), WITHOUT_QUEEN, hasQueen);
  const air = count((diagonal | straight) & ~them.all & ~ownRanks(them.color, 1));
  return (
    credit<Mode>(us, Term.kingDanger, (danger * danger) >> 4, us.kingAttackers) +
    credit<Mode>(us, Term.kingAttack, us.kingZoneHits, us.kingAttackers, strength) +
    safeCheck<Mode>(us, KNIGHT, knightChecks & safe) +
    safeCheck<Mode>(us, BISHOP, bishopChecks & safe) +
    safeCheck<Mode>(us, ROOK, rookChecks & safe) +
    safeCheck<Mode>(us, QUEEN, queenChecks & safe) +
    creditEach<Mode>(us, Term.supportedCheck, pieceChecks & supported, BY_PIECE) +
    creditEach<Mode>(us, Term.supportedCheck, closeQueenChecks, BY_QUEEN) +
    creditEach<Mode>(us, Term.riskyCheck, riskyChecks) +
    credit<Mode>(us, Term.firstToStrike, canStrike, goodChecks, BY_CHECK) +
    flankTerms<Mode>(us, flank) -
    credit<Mode>(them, Term.boxedKing, <i32>!(ring & ~(them.all | us.attacks)), bit(them.king)) -
    creditEach<Mode>(them, Term.castlingRight, board.castlingRooks & them.all) -
    credit<Mode>(them, Term.airyKing, air * <i32>hasQueen, bit(them.king))
  );
}

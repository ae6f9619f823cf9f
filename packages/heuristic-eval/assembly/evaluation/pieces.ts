// Where the pieces stand and what they reach. Their attacks are left in the camp for later terms.
import {
  bishopAttacks,
  knightAttacks,
  queenAttacks,
  rookAttacks,
} from "@plywise/core/assembly/attacks";
import { Bitboard, bit, count, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Role } from "@plywise/core/assembly/board";
import { BISHOP, KNIGHT, QUEEN, ROOK } from "@plywise/core/assembly/layout";
import { Square } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { Camp } from "./camp";
import { behind, CENTRE, CORNERS, ownRank, sideways, squaresColoredLike } from "./geometry";
import { credit, creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";
import { placement } from "./placement";

/** With fewer safe squares than this, a piece is cramped. */
const ELBOW_ROOM = 4;

/** At least three of its own pawns, and most of them, stand on its colour. */
export function isBadBishop(square: Square, pawns: Bitboard): bool {
  const inTheWay = count(pawns & squaresColoredLike(square));
  return 2 * inTheWay > max(count(pawns), 5);
}

/** The terms that every piece has. */
function activity<Mode>(us: Camp, role: Role, square: Square, attacks: Bitboard): i32 {
  const them = us.rival;
  const hits = count(attacks & them.kingZone);
  us.kingZoneHits += hits;
  us.kingAttackers |= select<Bitboard>(bit(square), 0, hits);

  const room = count(attacks & ~(us.pawns | bit(us.king) | them.pawnAttacks));
  return (
    placement<Mode>(us, role, square) +
    credit<Mode>(us, Term.mobility, room, bit(square), role - KNIGHT) +
    credit<Mode>(us, Term.crampedPiece, max(0, ELBOW_ROOM - room), bit(square), role - KNIGHT)
  );
}

function knightTerms<Mode>(us: Camp): i32 {
  let score = 0;
  let reach: Bitboard = 0;
  for (let knights = us.knights; knights; knights = withoutFirst(knights)) {
    const attacks = knightAttacks(first(knights));
    reach |= attacks;
    score += activity<Mode>(us, KNIGHT, first(knights), attacks);
  }
  us.knightAttacks = reach;

  const forwardRanks = ownRank(us.color, 3) | ownRank(us.color, 4) | ownRank(us.color, 5);
  let outposts = us.knights & us.pawnAttacks & forwardRanks;
  if (outposts) outposts &= ~behind(us.color, sideways(us.rival.pawns));
  score += creditEach<Mode>(us, Term.knightOutpost, outposts);
  return score + creditEach<Mode>(us, Term.centralKnight, us.knights & CENTRE);
}

function bishopTerms<Mode>(us: Camp, occupied: Bitboard): i32 {
  const them = us.rival;
  let score = 0;
  let reach: Bitboard = 0;
  for (let bishops = us.bishops; bishops; bishops = withoutFirst(bishops)) {
    const square = first(bishops);
    const bishop = bit(square);
    const attacks = bishopAttacks(square, occupied);
    const isBad = <i32>isBadBishop(square, us.pawns);
    const isAttacking = <i32>((attacks & them.all) !== 0);
    const inTheWay = count(us.pawns & squaresColoredLike(square));
    reach |= attacks;
    score += activity<Mode>(us, BISHOP, square, attacks);
    score += credit<Mode>(us, Term.badBishop, isBad, bishop);
    score += credit<Mode>(us, Term.goodBishop, isAttacking & ~isBad, bishop);
    score += credit<Mode>(us, Term.bishopBehindPawns, inTheWay, bishop);
  }
  us.bishopAttacks = reach;
  score += creditEach<Mode>(us, Term.bishopAttacksKing, us.bishops & us.kingAttackers);
  score += creditEach<Mode>(us, Term.cornerBishop, us.bishops & CORNERS);
  return score + creditEach<Mode>(us, Term.centralBishop, us.bishops & CENTRE);
}

function rookTerms<Mode>(us: Camp, occupied: Bitboard, structure: PawnStructure): i32 {
  const them = us.rival;
  let score = 0;
  let reach: Bitboard = 0;
  let attacking: Bitboard = 0;
  for (let rooks = us.rooks; rooks; rooks = withoutFirst(rooks)) {
    const square = first(rooks);
    const attacks = rookAttacks(square, occupied);
    reach |= attacks;
    attacking |= select<Bitboard>(bit(square), 0, (attacks & (them.all | them.kingZone)) !== 0);
    score += activity<Mode>(us, ROOK, square, attacks);
  }
  us.rookAttacks = reach;

  const open = us.rooks & structure.openFiles;
  const semiOpen = us.rooks & ~structure.files(us.color) & ~open;
  score += creditEach<Mode>(us, Term.rookAttackingOnOpenFile, open & attacking);
  score += creditEach<Mode>(us, Term.rookOnOpenFile, open & ~attacking);
  return score + creditEach<Mode>(us, Term.rookOnSemiOpenFile, semiOpen);
}

function queenTerms<Mode>(us: Camp, occupied: Bitboard): i32 {
  let score = 0;
  let reach: Bitboard = 0;
  for (let queens = us.queens; queens; queens = withoutFirst(queens)) {
    const attacks = queenAttacks(first(queens), occupied);
    reach |= attacks;
    score += activity<Mode>(us, QUEEN, first(queens), attacks);
  }
  us.queenAttacks = reach;
  return score;
}

export function pieceTerms<Mode>(us: Camp, occupied: Bitboard, structure: PawnStructure): i32 {
  const score =
    creditEach<Mode>(us, Term.development, us.minors & ownRank(us.color, 0)) +
    knightTerms<Mode>(us) +
    bishopTerms<Mode>(us, occupied) +
    rookTerms<Mode>(us, occupied, structure) +
    queenTerms<Mode>(us, occupied);
  us.attacks |= us.knightAttacks | us.bishopAttacks | us.rookAttacks | us.queenAttacks;
  return score;
}

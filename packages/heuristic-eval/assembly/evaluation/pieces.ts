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
import { campOf, rivalOf } from "./camp";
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
function activity<Side, Mode>(role: Role, square: Square, attacks: Bitboard): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
  const hits = count(attacks & them.kingZone);
  us.kingZoneHits += hits;
  us.kingAttackers |= select<Bitboard>(bit(square), 0, hits);

  const room = count(attacks & ~(us.pawns | bit(us.king) | them.pawnAttacks));
  return (
    placement<Side, Mode>(role, square) +
    credit<Side, Mode>(Term.mobility, room, bit(square), role - KNIGHT) +
    credit<Side, Mode>(Term.crampedPiece, max(0, ELBOW_ROOM - room), bit(square), role - KNIGHT)
  );
}

function knightTerms<Side, Mode>(): i32 {
  const us = campOf<Side>();
  let score = 0;
  let reach: Bitboard = 0;
  for (let knights = us.knights; knights; knights = withoutFirst(knights)) {
    const attacks = knightAttacks(first(knights));
    reach |= attacks;
    score += activity<Side, Mode>(KNIGHT, first(knights), attacks);
  }
  us.knightAttacks = reach;

  const forwardRanks = ownRank<Side>(3) | ownRank<Side>(4) | ownRank<Side>(5);
  let outposts = us.knights & us.pawnAttacks & forwardRanks;
  if (outposts) outposts &= ~behind<Side>(sideways(rivalOf<Side>().pawns));
  score += creditEach<Side, Mode>(Term.knightOutpost, outposts);
  return score + creditEach<Side, Mode>(Term.centralKnight, us.knights & CENTRE);
}

function bishopTerms<Side, Mode>(occupied: Bitboard): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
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
    score += activity<Side, Mode>(BISHOP, square, attacks);
    score += credit<Side, Mode>(Term.badBishop, isBad, bishop);
    score += credit<Side, Mode>(Term.goodBishop, isAttacking & ~isBad, bishop);
    score += credit<Side, Mode>(Term.bishopBehindPawns, inTheWay, bishop);
  }
  us.bishopAttacks = reach;
  score += creditEach<Side, Mode>(Term.bishopAttacksKing, us.bishops & us.kingAttackers);
  score += creditEach<Side, Mode>(Term.cornerBishop, us.bishops & CORNERS);
  return score + creditEach<Side, Mode>(Term.centralBishop, us.bishops & CENTRE);
}

function rookTerms<Side, Mode>(occupied: Bitboard, structure: PawnStructure): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
  let score = 0;
  let reach: Bitboard = 0;
  let attacking: Bitboard = 0;
  for (let rooks = us.rooks; rooks; rooks = withoutFirst(rooks)) {
    const square = first(rooks);
    const attacks = rookAttacks(square, occupied);
    reach |= attacks;
    attacking |= select<Bitboard>(bit(square), 0, (attacks & (them.all | them.kingZone)) !== 0);
    score += activity<Side, Mode>(ROOK, square, attacks);
  }
  us.rookAttacks = reach;

  const open = us.rooks & structure.openFiles;
  const semiOpen = us.rooks & ~structure.files<Side>() & ~open;
  score += creditEach<Side, Mode>(Term.rookAttackingOnOpenFile, open & attacking);
  score += creditEach<Side, Mode>(Term.rookOnOpenFile, open & ~attacking);
  return score + creditEach<Side, Mode>(Term.rookOnSemiOpenFile, semiOpen);
}

function queenTerms<Side, Mode>(occupied: Bitboard): i32 {
  const us = campOf<Side>();
  let score = 0;
  let reach: Bitboard = 0;
  for (let queens = us.queens; queens; queens = withoutFirst(queens)) {
    const attacks = queenAttacks(first(queens), occupied);
    reach |= attacks;
    score += activity<Side, Mode>(QUEEN, first(queens), attacks);
  }
  us.queenAttacks = reach;
  return score;
}

export function pieceTerms<Side, Mode>(occupied: Bitboard, structure: PawnStructure): i32 {
  const us = campOf<Side>();
  const score =
    creditEach<Side, Mode>(Term.development, us.minors & ownRank<Side>(0)) +
    knightTerms<Side, Mode>() +
    bishopTerms<Side, Mode>(occupied) +
    rookTerms<Side, Mode>(occupied, structure) +
    queenTerms<Side, Mode>(occupied);
  us.attacks |= us.knightAttacks | us.bishopAttacks | us.rookAttacks | us.queenAttacks;
  return score;
}

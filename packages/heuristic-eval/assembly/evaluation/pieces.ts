// Where the pieces stand and what they reach. Their attacks are left in the camp for later terms.
import {
  bishopAttacks,
  diagonalRays,
  knightAttacks,
  queenAttacks,
  rookAttacks,
} from "@plywise/core/assembly/attacks";
import {
  Bitboard,
  bit,
  count,
  first,
  hasSeveral,
  withoutFirst,
} from "@plywise/core/assembly/bitboard";
import { Role } from "@plywise/core/assembly/board";
import { BISHOP, KNIGHT, QUEEN, ROOK } from "@plywise/core/assembly/layout";
import { Square } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { Camp } from "./camp";
import { CENTRE, CORNERS, ownRank, ownRanks, retreat, squaresColoredLike } from "./geometry";
import { credit, creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";
import { placement } from "./placement";

/** With fewer safe squares than this, a piece is cramped. */
const ELBOW_ROOM = 4;
/** The case of `xRay` that follows the bishop's and the rook's. */
const X_RAY_NEAR_KING = 2;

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

  us.doubleAttacks |= us.attacks & attacks;
  us.attacks |= attacks;

  const piece = bit(square);
  const which = role - KNIGHT;
  const safe = attacks & ~(us.pawns | bit(us.king) | them.pawnAttacks);
  const room = count(safe);
  return (
    placement<Mode>(us, role, square) +
    credit<Mode>(us, Term.mobility, room, piece, which) +
    credit<Mode>(us, Term.crampedPiece, max(0, ELBOW_ROOM - room), piece, which) +
    credit<Mode>(us, Term.shutInPiece, <i32>!(safe & ~us.all), piece, which) +
    credit<Mode>(us, Term.reach, count(safe & ownRanks(them.color, 4)), piece, which)
  );
}

/** `hidden` are the squares that the piece would attack if the pieces in its way were gone. */
function xRay<Mode>(us: Camp, role: Role, square: Square, hidden: Bitboard): i32 {
  const them = us.rival;
  const useful = hidden & ~(us.pawns | them.pawnAttacks);
  return (
    credit<Mode>(us, Term.xRay, count(useful), bit(square), role - BISHOP) +
    credit<Mode>(us, Term.xRay, count(hidden & them.kingZone), bit(square), X_RAY_NEAR_KING)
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
  return score + creditEach<Mode>(us, Term.centralKnight, us.knights & CENTRE);
}

function bishopTerms<Mode>(us: Camp, occupied: Bitboard): i32 {
  const them = us.rival;
  let score = 0;
  let reach: Bitboard = 0;
  const fixed = us.pawns & retreat(us.color, occupied);
  for (let bishops = us.bishops; bishops; bishops = withoutFirst(bishops)) {
    const square = first(bishops);
    const bishop = bit(square);
    const attacks = bishopAttacks(square, occupied);
    const isBad = <i32>isBadBishop(square, us.pawns);
    const isAttacking = <i32>((attacks & them.all) !== 0);
    const inTheWay = count(us.pawns & squaresColoredLike(square));
    reach |= attacks;
    score += activity<Mode>(us, BISHOP, square, attacks);
    const seenThrough = bishopAttacks(square, occupied ^ (us.queens | them.queens));
    score += xRay<Mode>(us, BISHOP, square, seenThrough & ~attacks);
    score += credit<Mode>(us, Term.badBishop, isBad, bishop);
    score += credit<Mode>(us, Term.goodBishop, isAttacking & ~isBad, bishop);
    score += credit<Mode>(us, Term.bishopBehindPawns, inTheWay, bishop);
    const fixedInTheWay = count(fixed & squaresColoredLike(square));
    score += credit<Mode>(us, Term.bishopBehindFixedPawns, fixedInTheWay, bishop);
    const facing = count(diagonalRays(square) & them.pawns & them.pawnAttacks);
    score += credit<Mode>(us, Term.bishopFacingPawns, facing, bishop);
    score += credit<Mode>(us, Term.longDiagonal, <i32>hasSeveral(attacks & CENTRE), bishop);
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
    const seenThrough = rookAttacks(square, occupied ^ (us.majors | them.queens));
    score += xRay<Mode>(us, ROOK, square, seenThrough & ~attacks);
  }
  us.rookAttacks = reach;

  const open = us.rooks & structure.openFiles;
  const semiOpen = us.rooks & ~structure.files(us.color) & ~open;
  score += creditEach<Mode>(us, Term.rookAttackingOnOpenFile, open & attacking);
  score += creditEach<Mode>(us, Term.rookOnClosedFile, us.rooks & structure.lockedFiles);
  score += creditEach<Mode>(us, Term.connectedRooks, us.rooks & reach);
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

function postTerms<Mode>(us: Camp, structure: PawnStructure): i32 {
  const outposts = structure.outposts(us.color);
  const screened = retreat(us.color, us.pawns | us.rival.pawns);
  return (
    creditEach<Mode>(us, Term.development, us.minors & ownRank(us.color, 0)) +
    creditEach<Mode>(us, Term.minorBehindPawn, us.minors & screened) +
    creditEach<Mode>(us, Term.knightOutpost, us.knights & outposts) +
    creditEach<Mode>(us, Term.bishopOutpost, us.bishops & outposts) +
    creditEach<Mode>(us, Term.outpostInReach, us.knightAttacks & outposts & ~us.all)
  );
}

export function pieceTerms<Mode>(us: Camp, occupied: Bitboard, structure: PawnStructure): i32 {
  return (
    knightTerms<Mode>(us) +
    bishopTerms<Mode>(us, occupied) +
    rookTerms<Mode>(us, occupied, structure) +
    queenTerms<Mode>(us, occupied) +
    postTerms<Mode>(us, structure)
  );
}

// Which of the enemy's moves would disturb the side to move, judged by their two squares alone. Perft
// asks this after a null move, and counts again only what a move may change. In doubt, it disturbs.
import {
  between,
  bishopAttacks,
  diagonalRays,
  kingAttacks,
  knightAttacks,
  rankAttacks,
  rookAttacks,
  straightRays,
} from "@plywise/core/assembly/attacks";
import {
  ALL_SQUARES,
  Bitboard,
  bit,
  first,
  has,
  rankSquares,
  withoutFirst,
} from "@plywise/core/assembly/bitboard";
import { Board, Role } from "@plywise/core/assembly/board";
import {
  advance,
  attackedByPawns,
  Black,
  colorOf,
  relativeRank,
  White,
} from "@plywise/core/assembly/color";
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from "@plywise/core/assembly/layout";
import { castlingZone } from "./castling";
import { ORDINARY } from "./layout";
import { kindOf, Move, originOf, roleOf, targetOf } from "./move";
import { MoveSet, TRAILING_ORIGIN } from "./move-sets";
import { slidersAimedAt } from "./threats";

/** By role: the squares that an enemy cannot leave or enter without disturbing our king. */
const NEAR_KING = memory.data((KING + 1) * 8, 8);
/** The squares that no enemy can leave or enter without disturbing our other pieces. */
let inTheWay: Bitboard = 0;

function setNearKing(role: Role, squares: Bitboard): void {
  store<Bitboard>(role << 3, squares, NEAR_KING);
}

function diagonalReach(board: Board, side: Bitboard): Bitboard {
  let reach: Bitboard = 0;
  for (let sliders = board.diagonalSliders & side; sliders; sliders = withoutFirst(sliders)) {
    reach |= bishopAttacks(first(sliders), board.occupied);
  }
  return reach;
}

function straightReach(board: Board, side: Bitboard): Bitboard {
  let reach: Bitboard = 0;
  for (let sliders = board.straightSliders & side; sliders; sliders = withoutFirst(sliders)) {
    reach |= rookAttacks(first(sliders), board.occupied);
  }
  return reach;
}

/** The enemy sliders that are aimed at our king, and the squares on their way. */
function pinLines(board: Board): Bitboard {
  let snipers = slidersAimedAt(board, board.ourKing) & board.them;
  let lines = snipers;
  for (; snipers; snipers = withoutFirst(snipers)) lines |= between(board.ourKing, first(snipers));
  return lines;
}

function findNearKing<Side>(board: Board): void {
  const king = board.ourKing;
  const rooks = board.castlingRooks & board.us;
  // An enemy between king and rook may leave, so only our own pieces rule castling out.
  const mayCastle = (rooks & rankAttacks(king, board.us)) !== 0;
  const zone = (kingAttacks(king) & ~board.us) | (mayCastle ? castlingZone(king) : 0);
  let diagonal: Bitboard = 0;
  let straight: Bitboard = 0;
  let leaps: Bitboard = 0;
  let steps: Bitboard = 0;
  for (let squares = zone; squares; squares = withoutFirst(squares)) {
    diagonal |= bishopAttacks(first(squares), board.occupied);
    straight |= rookAttacks(first(squares), board.occupied);
    leaps |= knightAttacks(first(squares));
    steps |= kingAttacks(first(squares));
  }
  // Here a piece blocks or uncovers a slider that bears on the zone.
  const lanes =
    (diagonal & diagonalReach(board, board.them)) | (straight & straightReach(board, board.them));
  const forAll = kingAttacks(king) | zone | rooks | lanes | pinLines(board);
  diagonal |= diagonalRays(king);
  straight |= straightRays(king);
  setNearKing(PAWN, forAll | attackedByPawns<Side>(zone | bit(king)));
  setNearKing(KNIGHT, forAll | leaps | knightAttacks(king));
  setNearKing(BISHOP, forAll | diagonal);
  setNearKing(ROOK, forAll | straight);
  setNearKing(QUEEN, forAll | diagonal | straight);
  setNearKing(KING, forAll | steps);
}

/** What our pawns could step on or take, and where a leap would land that they take en passant. */
function pawnReach<Side, Enemy>(board: Board): Bitboard {
  const steps = advance<Side>(board.pawns & board.us);
  const leaps = advance<Side>(steps & rankSquares(relativeRank(colorOf<Side>(), 2)));
  const attacked = attackedByPawns<Side>(board.pawns & board.us);
  const passed = attacked & rankSquares(relativeRank(colorOf<Side>(), 5));
  return steps | leaps | attacked | advance<Enemy>(passed);
}

/** Prepares the two questions below, for the side to move. */
export function watchOver(board: Board): void {
  const isWhite = board.turn === WHITE;
  if (isWhite) findNearKing<White>(board);
  else findNearKing<Black>(board);
  const pawns = isWhite ? pawnReach<White, Black>(board) : pawnReach<Black, White>(board);
  // A knight has as many moves wherever the enemies stand.
  inTheWay = board.us | pawns | diagonalReach(board, board.us) | straightReach(board, board.us);
}

function firstMove(set: MoveSet): Move {
  return set.moveTo(first(set.targets));
}

/** The targets of the moves that neither leave nor enter some squares. */
function targetsAvoiding(set: MoveSet, squares: Bitboard): Bitboard {
  const origin = originOf(firstMove(set));
  const ifTrailing = rotl<Bitboard>(squares, targetOf(firstMove(set)) - origin);
  const ifFixed = select<Bitboard>(ALL_SQUARES, 0, has(squares, origin));
  const leaving = select<Bitboard>(ifTrailing, ifFixed, set.stride === TRAILING_ORIGIN);
  return set.targets & ~(squares | leaving);
}

/** The targets of the enemy's moves that give no check, and change no pin and no move of our king. */
export function sparingKing(set: MoveSet): Bitboard {
  if (kindOf(firstMove(set)) !== ORDINARY) return 0;
  return targetsAvoiding(set, load<Bitboard>(roleOf(firstMove(set)) << 3, NEAR_KING));
}

/** Those that leave our other pieces as many moves, if they spare the king too. */
export function sparingPieces(set: MoveSet): Bitboard {
  return targetsAvoiding(set, inTheWay);
}

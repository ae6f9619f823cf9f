// The move generator. Check and pin masks give legal moves directly, so none is tried and undone.
import {
  between,
  bishopAttacks,
  diagonalRays,
  kingAttacks,
  knightAttacks,
  lineThrough,
  pawnAttacks,
  rookAttacks,
} from "@plywise/core/assembly/attacks";
import {
  BACK_RANKS,
  Bitboard,
  bit,
  count,
  fileSquares,
  first,
  has,
  hasSeveral,
  rankSquares,
  withoutFirst,
} from "@plywise/core/assembly/bitboard";
import { Board, Role } from "@plywise/core/assembly/board";
import {
  advance,
  advanceEast,
  advanceWest,
  Black,
  colorOf,
  pawnStep,
  relativeRank,
  White,
} from "@plywise/core/assembly/color";
import {
  BISHOP,
  KING,
  KNIGHT,
  NO_SQUARE,
  PAWN,
  QUEEN,
  ROOK,
  WHITE,
} from "@plywise/core/assembly/layout";
import { fileOf, Square } from "@plywise/core/assembly/square";
import { safeCastlingRooks, unblockedCastlingRooks } from "./castling";
import { enPassantCapturers } from "./en-passant";
import { dangerSquares } from "./king-danger";
import { CASTLING, EN_PASSANT, ORDINARY } from "./layout";
import { Move, moveOf } from "./move";
import { FIXED_ORIGIN, MoveSet, TRAILING_ORIGIN } from "./move-sets";
import { slidersAimedAt } from "./threats";

// As type parameters, these compile the one generator with and without its stores.
export class Counting {}
export class Recording {}

let nextSet: MoveSet = changetype<MoveSet>(0);

/** Every function below returns how many moves it has found. */
function emit<Mode>(targets: Bitboard, base: Move, stride: i32): i32 {
  if (idof<Mode>() === idof<Recording>()) {
    const set = nextSet;
    set.targets = targets;
    set.base = base;
    set.stride = stride;
    nextSet = select<MoveSet>(set.next, set, targets !== 0);
  }
  return count(targets);
}

function emitPiece<Mode>(role: Role, from: Square, targets: Bitboard, kind: i32 = ORDINARY): i32 {
  return emit<Mode>(targets, moveOf(role, from, 0, kind), FIXED_ORIGIN);
}

function emitPawns<Mode>(targets: Bitboard, step: i32, kind: i32 = ORDINARY): i32 {
  return emit<Mode>(targets, moveOf(PAWN, 0, 0, kind) - step, TRAILING_ORIGIN);
}

function promotions<Mode>(targets: Bitboard, step: i32): i32 {
  let total = 0;
  for (let role = QUEEN; role >= KNIGHT; role--) {
    total += emitPawns<Mode>(targets & BACK_RANKS, step, role);
  }
  return total;
}

function pawnMoves<Side, Mode>(
  board: Board,
  king: Square,
  pinned: Bitboard,
  allowed: Bitboard,
): i32 {
  const step = pawnStep(colorOf<Side>());
  const pawns = board.pawns & board.us;
  const empty = ~board.occupied;
  const prey = board.them & allowed;

  const steps = advance<Side>(pawns & (~pinned | fileSquares(fileOf(king)))) & empty;
  const thirdRank = rankSquares(relativeRank(colorOf<Side>(), 2));
  const leaps = advance<Side>(steps & thirdRank) & empty & allowed;
  const pushes = steps & allowed;
  let west = advanceWest<Side>(pawns & ~pinned) & prey;
  let east = advanceEast<Side>(pawns & ~pinned) & prey;
  const pinnedOnDiagonal = pawns & pinned & diagonalRays(king);
  if (pinnedOnDiagonal) {
    // A capture that stays on one of the king's diagonals stays on the same one.
    west |= advanceWest<Side>(pinnedOnDiagonal) & prey & diagonalRays(king);
    east |= advanceEast<Side>(pinnedOnDiagonal) & prey & diagonalRays(king);
  }

  let total = emitPawns<Mode>(pushes & ~BACK_RANKS, step);
  total += emitPawns<Mode>(leaps, 2 * step);
  total += emitPawns<Mode>(west & ~BACK_RANKS, step - 1);
  total += emitPawns<Mode>(east & ~BACK_RANKS, step + 1);
  if ((pushes | west | east) & BACK_RANKS) {
    total += promotions<Mode>(pushes, step);
    total += promotions<Mode>(west, step - 1);
    total += promotions<Mode>(east, step + 1);
  }
  return total;
}

function enPassantMoves<Mode>(board: Board): i32 {
  let total = 0;
  for (let pawns = enPassantCapturers(board, board.enPassant); pawns; pawns = withoutFirst(pawns)) {
    total += emitPiece<Mode>(PAWN, first(pawns), bit(board.enPassant), EN_PASSANT);
  }
  return total;
}

/** A queen counts once among the diagonal sliders, and once among the straight ones. */
function sliderRole(board: Board, from: Square, unlessQueen: Role): Role {
  return select<Role>(QUEEN, unlessQueen, has(board.queens, from));
}

function freePieceMoves<Mode>(board: Board, free: Bitboard, allowed: Bitboard): i32 {
  const occupied = board.occupied;
  let total = 0;
  for (let knights = board.knights & free; knights; knights = withoutFirst(knights)) {
    total += emitPiece<Mode>(KNIGHT, first(knights), knightAttacks(first(knights)) & allowed);
  }
  for (let sliders = board.diagonalSliders & free; sliders; sliders = withoutFirst(sliders)) {
    const from = first(sliders);
    const targets = bishopAttacks(from, occupied) & allowed;
    total += emitPiece<Mode>(sliderRole(board, from, BISHOP), from, targets);
  }
  for (let sliders = board.straightSliders & free; sliders; sliders = withoutFirst(sliders)) {
    const from = first(sliders);
    const targets = rookAttacks(from, occupied) & allowed;
    total += emitPiece<Mode>(sliderRole(board, from, ROOK), from, targets);
  }
  return total;
}

function pinnedSliderMoves<Mode>(
  board: Board,
  king: Square,
  pinned: Bitboard,
  allowed: Bitboard,
): i32 {
  let total = 0;
  for (
    let sliders = pinned & slidersAimedAt(board, king);
    sliders;
    sliders = withoutFirst(sliders)
  ) {
    const from = first(sliders);
    const isDiagonal = has(diagonalRays(king), from);
    const reach = isDiagonal
      ? bishopAttacks(from, board.occupied)
      : rookAttacks(from, board.occupied);
    const role = sliderRole(board, from, isDiagonal ? BISHOP : ROOK);
    total += emitPiece<Mode>(role, from, reach & lineThrough(king, from) & allowed);
  }
  return total;
}

function kingMoves<Side, Mode>(board: Board, king: Square, checkers: Bitboard): i32 {
  const steps = kingAttacks(king) & ~board.us;
  const rooks = checkers ? 0 : unblockedCastlingRooks(board, king);
  if (!(steps | rooks)) return 0;
  const danger = dangerSquares<Side>(board, king, rooks !== 0, idof<Mode>() === idof<Recording>());
  const total = emitPiece<Mode>(KING, king, steps & ~danger);
  if (!rooks) return total;
  return total + emitPiece<Mode>(KING, king, safeCastlingRooks(board, rooks, danger), CASTLING);
}

function generate<Side, Mode>(board: Board): i32 {
  const king = board.ourKing;
  const pawnCheckers = pawnAttacks(colorOf<Side>(), king) & board.pawns;
  let checkers = (pawnCheckers | (knightAttacks(king) & board.knights)) & board.them;
  // One walk along the king's rays finds both the sliders that check and the pieces that are pinned.
  let pinned: Bitboard = 0;
  for (
    let snipers = slidersAimedAt(board, king) & board.them;
    snipers;
    snipers = withoutFirst(snipers)
  ) {
    const blockers = between(king, first(snipers)) & board.occupied;
    if (!blockers) checkers |= bit(first(snipers));
    pinned |= select<Bitboard>(0, blockers & board.us, hasSeveral(blockers));
  }

  let total = kingMoves<Side, Mode>(board, king, checkers);
  if (hasSeveral(checkers)) return total;

  const allowed = checkers ? checkers | between(king, first(checkers)) : ~board.us;
  total += freePieceMoves<Mode>(board, board.us & ~pinned, allowed);
  if (pinned) total += pinnedSliderMoves<Mode>(board, king, pinned, allowed);
  if (board.pawns & board.us) total += pawnMoves<Side, Mode>(board, king, pinned, allowed);
  if (board.enPassant !== NO_SQUARE) total += enPassantMoves<Mode>(board);
  return total;
}

/** The number of legal moves. */
export function countMoves(board: Board): i32 {
  return board.turn === WHITE ? generate<White, Counting>(board) : generate<Black, Counting>(board);
}

/** Records the legal moves in `sets`, and returns their number. Seeded results rely on the order. */
export function generateMoves(board: Board, sets: MoveSet): i32 {
  nextSet = sets;
  return board.turn === WHITE
    ? generate<White, Recording>(board)
    : generate<Black, Recording>(board);
}

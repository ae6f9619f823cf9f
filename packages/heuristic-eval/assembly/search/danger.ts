// Where a piece of the side to move could be taken by a man that is worth less.
import { bishopAttacks, knightAttacks, rookAttacks } from "@plywise/core/assembly/attacks";
import { Bitboard, first, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Board, Role } from "@plywise/core/assembly/board";
import { BISHOP, KING, KNIGHT, QUEEN, ROOK } from "@plywise/core/assembly/layout";
import { retreat, sideways } from "../evaluation/geometry";

/** By role. The pawn's and the king's stay empty. */
const DANGER = memory.data((KING + 1) * 8, 16);

function setDanger(role: Role, squares: Bitboard): void {
  store<Bitboard>(role << 3, squares, DANGER);
}

/** For the board that was surveyed last. */
export function dangerFor(role: Role): Bitboard {
  return load<Bitboard>(role << 3, DANGER);
}

export function surveyDanger(board: Board): void {
  const them = board.them;
  let attacked = sideways(retreat(board.turn, board.pawns & them));
  setDanger(KNIGHT, attacked);
  setDanger(BISHOP, attacked);
  for (let knights = board.knights & them; knights; knights = withoutFirst(knights))
    attacked |= knightAttacks(first(knights));
  for (let bishops = board.bishops & them; bishops; bishops = withoutFirst(bishops))
    attacked |= bishopAttacks(first(bishops), board.occupied);
  setDanger(ROOK, attacked);
  for (let rooks = board.rooks & them; rooks; rooks = withoutFirst(rooks))
    attacked |= rookAttacks(first(rooks), board.occupied);
  setDanger(QUEEN, attacked);
}

// Reading a game takes three steps for each move: resolve its notation, play it, and name it
// canonically. Nine moves in ten are an ordinary move that only one piece could make, and for those
// this does all three at once, without the branches on role that no processor can predict.
import { between, pawnAttacks, pieceAttacks } from "@plywise/core/assembly/attacks";
import {
  BACK_RANKS,
  Bitboard,
  bit,
  count,
  first,
  has,
  hasSeveral,
} from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { Color, opposite, pawnStep, relativeRank } from "@plywise/core/assembly/color";
import { BLACK, KING, KNIGHT, PAWN, WHITE } from "@plywise/core/assembly/layout";
import { fileOf, rankOf, Square } from "@plywise/core/assembly/square";
import { NO_MOVE, NOTATION_CAPTURE, NOTATION_CHECK, NOTATION_MATE } from "./layout";
import { Move, moveOf } from "./move";
import { fromFile, Notation, notationOf, writtenRole, writtenTarget } from "./notation";
import { play } from "./play";
import { attackersOf, isCheck } from "./threats";

/** By colour, capture, role and target: where the piece could come from on an empty board. */
const ORIGINS = memory.data(2 * 2 * 8 * 64 * 8, 8);

function originsAddress(color: Color, captures: i32, role: i32, to: Square): usize {
  return ORIGINS + ((((((color << 1) | captures) << 3) | role) << 6) | to) * 8;
}

/** None on the back ranks, since a promotion is no ordinary move. */
function pawnOrigins(color: Color, captures: i32, to: Square): Bitboard {
  if (has(BACK_RANKS, to)) return 0;
  if (captures) return pawnAttacks(opposite(color), to);
  const behind = to - pawnStep(color);
  return bit(behind) | (relativeRank(color, rankOf(to)) === 3 ? bit(behind - pawnStep(color)) : 0);
}

function fillOrigins(color: Color, captures: i32): void {
  for (let to = 0; to < 64; to++) {
    store<Bitboard>(originsAddress(color, captures, PAWN, to), pawnOrigins(color, captures, to));
    for (let role = KNIGHT; role <= KING; role++) {
      store<Bitboard>(originsAddress(color, captures, role, to), pieceAttacks(role, to, 0));
    }
  }
}

for (let color = WHITE; color <= BLACK; color++) {
  fillOrigins(color, 0);
  fillOrigins(color, 1);
}

function ifUnblocked(board: Board, from: Square, to: Square): Bitboard {
  return (<Bitboard>!(between(to, from) & board.occupied)) << from;
}

/** The canonical notation of the move that `playUsualNotation` last played, unless that mates. */
export let usualNotation: Notation = 0;

/**
 * Plays a notation to `next`, another board, if it is the canonical one of such a move but for its
 * mark of check. Else gives `NO_MOVE`, and the notation is left to `resolveNotation`.
 */
export function playUsualNotation(board: Board, notation: Notation, next: Board): Move {
  const to = writtenTarget(notation);
  const role = writtenRole(notation);
  const captures = <i32>has(board.them, to);
  // By the written mark, which is checked below, this lookup need not wait for the last move.
  const isMarked = <i32>((notation & NOTATION_CAPTURE) !== 0);
  const inRange = load<Bitboard>(originsAddress(board.turn, isMarked, role, to));
  const candidates = inRange & board.ofRole(role) & board.us;
  if (!candidates || count(candidates) > 2) return NO_MOVE;
  // Two small lookups, where the tables of the sliders would miss the cache.
  const last = 63 - <Square>clz(candidates);
  const origins = ifUnblocked(board, first(candidates), to) | ifUnblocked(board, last, to);

  const from = first(origins);
  const capture = NOTATION_CAPTURE | select<Notation>(fromFile(fileOf(from)), 0, role === PAWN);
  const unmarked = notationOf(role, to) | select<Notation>(capture, 0, captures);
  const isAsWritten = unmarked === (notation & ~(NOTATION_CHECK | NOTATION_MATE));
  if (!origins || hasSeveral(origins) || has(board.us, to) || !isAsWritten) return NO_MOVE;

  const move = moveOf(role, from, to);
  play(board, move, next);
  if (attackersOf(next, next.theirKing, next.turn, next.occupied)) return NO_MOVE;
  usualNotation = unmarked | (NOTATION_CHECK * <i32>isCheck(next));
  return move;
}

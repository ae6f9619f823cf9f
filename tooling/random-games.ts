// Seeded random play in chessops: the oracle of tests and the peer of benchmarks.
import { Chess, type NormalMove, SquareSet } from "chessops";

/** A whole number from 0 up to, but without, `bound`. */
export type Picker = (bound: number) => number;

/** The 75-move rule. */
export const MOVE_RULE_PLIES = 150;

const PROMOTIONS = ["queen", "rook", "bishop", "knight"] as const;
const BACK_RANKS = SquareSet.backranks();

/** A Weyl sequence through MurmurHash3's finaliser, so that neighbouring seeds differ at once. */
export function seededPicker(seed: number): Picker {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

/** All legal moves. Castling is the king taking its rook. */
export function chessopsMoves(position: Chess): NormalMove[] {
  const moves: NormalMove[] = [];
  for (const [from, targets] of position.allDests()) {
    const isPawn = position.board.pawn.has(from);
    for (const to of targets) {
      if (!isPawn || !BACK_RANKS.has(to)) moves.push({ from, to });
      else for (const promotion of PROMOTIONS) moves.push({ from, to, promotion });
    }
  }
  return moves;
}

/** Plays to mate, stalemate, insufficient material or the 75-move rule, and returns the plies. */
export function playRandomGameInChessops(pick: Picker): number {
  const position = Chess.default();
  for (let plies = 0; ; plies++) {
    const moves = chessopsMoves(position);
    const move = moves[pick(moves.length)];
    if (!move || position.isInsufficientMaterial() || position.halfmoves >= MOVE_RULE_PLIES)
      return plies;
    position.play(move);
  }
}

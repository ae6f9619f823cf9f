import { Board } from "./board";

/** 2^64 over the golden ratio: successive multiples are as far apart as numbers can be. */
export const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

/** SplitMix64's finaliser: a bijection in which every input bit moves every output bit. */
export function scramble(value: u64): u64 {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/**
 * Equal for positions that repeat each other. Five independent scrambles cost about what Zobrist
 * updates would, and spare every other user of `play` from making them. Users store these values,
 * so the function must never change.
 */
export function hashOf(board: Board): u64 {
  // Castling rooks stand on the back ranks, which leaves the middle of their word free.
  const rights = board.castlingRooks | ((<u64>((board.enPassant << 1) | board.turn)) << 8);
  return (
    scramble((board.pawns | board.bishops | board.queens) + GOLDEN_GAMMA) ^
    scramble((board.knights | board.bishops | board.kings) + GOLDEN_GAMMA * 2) ^
    scramble((board.rooks | board.queens | board.kings) + GOLDEN_GAMMA * 3) ^
    scramble(board.us + GOLDEN_GAMMA * 4) ^
    scramble(rights + GOLDEN_GAMMA * 5)
  );
}

import { Bitboard, bit, first, has } from "./bitboard";
import { Color } from "./color";
import { BISHOP, KING, KNIGHT, NO_ROLE, NO_SQUARE, QUEEN, ROOK, WHITE } from "./layout";
import { Square } from "./square";

export type Role = i32;

/** Room for one `Board`, rounded up so that boards in an array stay aligned. */
export const BOARD_BYTES = 96;

/** A position, seen from the side to move. It lives in static memory and is never allocated. */
@unmanaged
export class Board {
  // In the order of the roles, so that a role indexes them. Each holds both colours.
  pawns: Bitboard;
  knights: Bitboard;
  bishops: Bitboard;
  rooks: Bitboard;
  queens: Bitboard;
  kings: Bitboard;
  us: Bitboard;
  them: Bitboard;
  /** The rooks that may still castle. */
  castlingRooks: Bitboard;
  /** `NO_SQUARE` unless a capture on it is legal. */
  enPassant: Square;
  turn: Color;
  /** Plies since the last capture or pawn move. */
  halfmoves: i32;
  fullmoves: i32;

  get occupied(): Bitboard {
    return this.us | this.them;
  }

  get diagonalSliders(): Bitboard {
    return this.bishops | this.queens;
  }

  get straightSliders(): Bitboard {
    return this.rooks | this.queens;
  }

  get ourKing(): Square {
    return first(this.kings & this.us);
  }

  get theirKing(): Square {
    return first(this.kings & this.them);
  }

  ofRole(role: Role): Bitboard {
    return load<Bitboard>(changetype<usize>(this) + (role << 3));
  }

  ofColor(color: Color): Bitboard {
    return color === this.turn ? this.us : this.them;
  }

  /** `NO_ROLE` on an empty square. */
  roleAt(square: Square): Role {
    // A sum in place of branches, which no processor could predict here.
    return (
      KNIGHT * <i32>has(this.knights, square) +
      BISHOP * <i32>has(this.bishops, square) +
      ROOK * <i32>has(this.rooks, square) +
      QUEEN * <i32>has(this.queens, square) +
      KING * <i32>has(this.kings, square) +
      NO_ROLE * <i32>!has(this.occupied, square)
    );
  }

  /** Flips squares in one role's set, and leaves the colours to the caller. */
  toggleRole(role: Role, squares: Bitboard): void {
    store<Bitboard>(changetype<usize>(this) + (role << 3), this.ofRole(role) ^ squares);
  }

  /** An empty board at move 1. */
  clear(turn: Color = WHITE): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Board>());
    this.enPassant = NO_SQUARE;
    this.turn = turn;
    this.fullmoves = 1;
  }

  /** Puts a piece on an empty square. */
  put(color: Color, role: Role, square: Square): void {
    this.toggleRole(role, bit(square));
    if (color === this.turn) this.us |= bit(square);
    else this.them |= bit(square);
  }

  copyFrom(other: Board): void {
    // `memory.copy` would be a call out of the module.
    for (let offset: usize = 0; offset < <usize>offsetof<Board>(); offset += 8) {
      store<u64>(changetype<usize>(this) + offset, load<u64>(changetype<usize>(other) + offset));
    }
  }
}

/** One board of an array: `boardAt(memory.data(n * BOARD_BYTES, 16), index)`. */
export function boardAt(boards: usize, index: i32 = 0): Board {
  return changetype<Board>(boards + index * BOARD_BYTES);
}

import { Bitboard, RANK_1, RANK_8 } from "./bitboard";
import { Board } from "./board";

/**
 * A board in half the space: the form in which JavaScript holds a position and hands it to a
 * kernel. Three planes spell each square's role, and the fourth marks the side to move's pieces.
 */
@unmanaged
export class PackedBoard {
  pawnsBishopsQueens: Bitboard;
  knightsBishopsKings: Bitboard;
  rooksQueensKings: Bitboard;
  us: Bitboard;
  whiteCastlingFiles: u8;
  blackCastlingFiles: u8;
  enPassant: u8;
  turn: u8;
  halfmoves: i32;
  fullmoves: i32;
}

export function pack(board: Board, packed: PackedBoard): void {
  packed.pawnsBishopsQueens = board.pawns | board.bishops | board.queens;
  packed.knightsBishopsKings = board.knights | board.bishops | board.kings;
  packed.rooksQueensKings = board.rooks | board.queens | board.kings;
  packed.us = board.us;
  packed.whiteCastlingFiles = <u8>(board.castlingRooks & RANK_1);
  packed.blackCastlingFiles = <u8>((board.castlingRooks & RANK_8) >> 56);
  packed.enPassant = <u8>board.enPassant;
  packed.turn = <u8>board.turn;
  packed.halfmoves = board.halfmoves;
  packed.fullmoves = board.fullmoves;
}

export function unpack(packed: PackedBoard, board: Board): void {
  board.bishops = packed.pawnsBishopsQueens & packed.knightsBishopsKings;
  board.queens = packed.pawnsBishopsQueens & packed.rooksQueensKings;
  board.kings = packed.knightsBishopsKings & packed.rooksQueensKings;
  board.pawns = packed.pawnsBishopsQueens ^ board.bishops ^ board.queens;
  board.knights = packed.knightsBishopsKings ^ board.bishops ^ board.kings;
  board.rooks = packed.rooksQueensKings ^ board.queens ^ board.kings;
  const occupied = packed.pawnsBishopsQueens | packed.knightsBishopsKings | packed.rooksQueensKings;
  board.us = packed.us;
  board.them = occupied ^ packed.us;
  board.castlingRooks = <u64>packed.whiteCastlingFiles | ((<u64>packed.blackCastlingFiles) << 56);
  board.enPassant = packed.enPassant;
  board.turn = packed.turn;
  board.halfmoves = packed.halfmoves;
  board.fullmoves = packed.fullmoves;
}

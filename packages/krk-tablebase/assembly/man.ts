import { pawnAttacks, pieceAttacks } from "@plywise/core/assembly/attacks";
import { Bitboard, has } from "@plywise/core/assembly/bitboard";
import { Board, Role } from "@plywise/core/assembly/board";
import { Color } from "@plywise/core/assembly/color";
import { PAWN } from "@plywise/core/assembly/layout";
import { Square } from "@plywise/core/assembly/square";
import { MAN_COLOR_SHIFT, NO_MAN } from "./layout";

export type Man = i32;

export function manOf(color: Color, role: Role): Man {
  return (color << MAN_COLOR_SHIFT) | role;
}

export function roleOfMan(man: Man): Role {
  return man & ((1 << MAN_COLOR_SHIFT) - 1);
}

export function colorOfMan(man: Man): Color {
  return man >> MAN_COLOR_SHIFT;
}

export function isPawn(man: Man): bool {
  return roleOfMan(man) === PAWN;
}

export function recolored(man: Man): Man {
  return man === NO_MAN ? man : man ^ (1 << MAN_COLOR_SHIFT);
}

/** The man on an occupied square. */
export function manOn(board: Board, square: Square): Man {
  return manOf(board.turn ^ <i32>has(board.them, square), board.roleAt(square));
}

export function attacksOf(man: Man, square: Square, occupied: Bitboard): Bitboard {
  return isPawn(man)
    ? pawnAttacks(colorOfMan(man), square)
    : pieceAttacks(roleOfMan(man), square, occupied);
}

import { Role } from "@plywise/core/assembly/board";
import { KNIGHT, QUEEN } from "@plywise/core/assembly/layout";
import { Square } from "@plywise/core/assembly/square";
import { MOVE_KIND_SHIFT, MOVE_ROLE_SHIFT, MOVE_TO_SHIFT, ORDINARY } from "./layout";

export type Move = i32;

export function moveOf(role: Role, from: Square, to: Square, kind: i32 = ORDINARY): Move {
  return from | (to << MOVE_TO_SHIFT) | (kind << MOVE_KIND_SHIFT) | (role << MOVE_ROLE_SHIFT);
}

export function originOf(move: Move): Square {
  return move & 63;
}

export function targetOf(move: Move): Square {
  return (move >> MOVE_TO_SHIFT) & 63;
}

export function kindOf(move: Move): i32 {
  return (move >> MOVE_KIND_SHIFT) & 7;
}

export function roleOf(move: Move): Role {
  return (move >> MOVE_ROLE_SHIFT) & 7;
}

/** When it is, `kindOf` gives the new role. */
export function isPromotion(move: Move): bool {
  return <u32>(kindOf(move) - KNIGHT) <= <u32>(QUEEN - KNIGHT);
}

import {
  parseSquare,
  ROLES,
  type Role,
  rankOf,
  roleLetter,
  type Square,
  squareAt,
  squareFromIndex,
} from "@plywise/core";
import {
  CASTLING,
  EN_PASSANT,
  MOVE_CAPTURED_SHIFT,
  MOVE_KIND_SHIFT,
  MOVE_ROLE_SHIFT,
  MOVE_TO_SHIFT,
  ORDINARY,
} from "../assembly/layout";
import { kernel } from "./kernel";
import { castlingNotation, coordinateNotation } from "./notation";

/** What a pawn may become. */
export type PromotionRole = Exclude<Role, "pawn" | "king">;

/** The side of the king on which the castling rook stands. */
export type CastlingSide = "kingside" | "queenside";

/** A legal move: frozen, plain data. */
export interface Move {
  /** The piece that moves; in castling, the king. */
  readonly role: Role;
  readonly from: Square;
  /** In castling, where the king ends up, which in Chess960 may be where it stands. */
  readonly to: Square;
  readonly captured: Role | undefined;
  readonly promotion: PromotionRole | undefined;
  readonly castling: CastlingSide | undefined;
  readonly isEnPassant: boolean;
}

/** A move by its squares, as a board widget reports it. Every {@link Move} is one. */
export interface MoveSquares {
  readonly from: Square;
  /** For castling: the king's new square or the rook's old one. */
  readonly to: Square;
  readonly promotion?: PromotionRole | undefined;
  readonly castling?: CastlingSide | undefined;
}

/** A move in any form: a {@link Move}, its squares, or its SAN or UCI text. */
export type MoveInput = Move | MoveSquares | string;

/** Our own moves carry their notation, so that playing one parses nothing. */
export const NOTATION: unique symbol = Symbol("notation");

/** By the kernel's number. Each move is made once, so that listing moves allocates only the list. */
const shared: Move[] = [];

export function originOf(code: number): Square {
  return squareFromIndex(code & 63);
}

/** The target in a kernel's move: for castling, the rook's square. */
export function targetOf(code: number): Square {
  return squareFromIndex((code >> MOVE_TO_SHIFT) & 63);
}

function createMove(code: number): Move {
  const from = originOf(code);
  const kind = (code >> MOVE_KIND_SHIFT) & 7;
  const isKingside = targetOf(code) > from;
  const move = {
    role: ROLES[(code >> MOVE_ROLE_SHIFT) & 7] as Role,
    from,
    to: kind === CASTLING ? squareAt(isKingside ? "g" : "c", rankOf(from)) : targetOf(code),
    captured: ROLES[code >> MOVE_CAPTURED_SHIFT],
    promotion: kind > ORDINARY && kind < EN_PASSANT ? (ROLES[kind] as PromotionRole) : undefined,
    castling: kind !== CASTLING ? undefined : isKingside ? "kingside" : "queenside",
    isEnPassant: kind === EN_PASSANT,
    // Named here, it is stored within the object.
    [NOTATION]: 0,
  } satisfies Move & { [NOTATION]: number };
  const notation = move.castling
    ? castlingNotation(move.castling)
    : coordinateNotation(move, move.role);
  return Object.freeze(
    Object.defineProperty(move, NOTATION, { value: notation, enumerable: false }),
  );
}

/** The shared moves, with all that the kernel has numbered by now. */
function sharedMoves(): readonly Move[] {
  const { calls } = kernel();
  while (shared.length < calls.numberedCount())
    shared.push(createMove(calls.numberedMove(shared.length)));
  return shared;
}

/** The `Move` for a kernel's move that names the role it captures. */
export function moveFromCode(code: number): Move {
  const number = kernel().calls.numberOf(code);
  return shared[number] ?? (sharedMoves()[number] as Move);
}

/** The moves that the kernel has just listed. */
export function listedMoves(total: number): Move[] {
  const numbers = kernel().moves;
  const all = sharedMoves();
  const moves = new Array<Move>(total);
  for (let index = 0; index < total; index++) moves[index] = all[numbers[index] as number] as Move;
  return moves;
}

/** `e2e4` or `e7e8q`. */
export function formatSquares({ from, to, promotion }: MoveSquares): string {
  const letter = promotion ? roleLetter(promotion).toLowerCase() : "";
  return parseSquare(from) + parseSquare(to) + letter;
}

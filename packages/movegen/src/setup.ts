import {
  bitboardOf,
  COLORS,
  type Color,
  opposite,
  type Piece,
  PlywiseError,
  parseSquare,
  rankSquares,
  type Square,
  squareIndex,
  squaresOf,
} from "@plywise/core";
import {
  checkChoice,
  checkInteger,
  checkObject,
  colorIndex,
  KING,
  NO_SQUARE,
  PAWN,
  roleIndex,
} from "@plywise/core/internal";
import { validCastlingRooks } from "./castling-rights";
import { blankKernel, type PackedBoard, savedBoard } from "./kernel";
import type { Exports } from "./kernel.generated";

/** The pieces on a board, by square. */
export type Pieces = Partial<Record<Square, Piece>>;

/** Everything that a FEN says, unchecked. {@link Position.fromSetup} checks it. */
export interface Setup {
  pieces: Pieces;
  turn: Color;
  /** The squares of the rooks that may still castle. */
  castlingRooks: Square[];
  /** The square that a pawn has just crossed. */
  enPassant: Square | undefined;
  /** Plies since the last capture or pawn move. */
  halfmoves: number;
  /** The number of the move to be played, from 1. */
  fullmoves: number;
}

/** One reason why a set-up is impossible: an item of the error's `details.faults`. */
export interface SetupFault {
  readonly code:
    | "missing-king"
    | "extra-king"
    | "pawn-on-back-rank"
    | "opponent-in-check"
    | "too-many-checkers";
  readonly message: string;
}

/** Far above any game, and far enough below 2^31 for play to go on. */
export const MAX_COUNTER = 999_999_999;

const BACK_RANKS = rankSquares(1) | rankSquares(8);

function* faultsOf(color: Color, turn: Color, calls: Exports): Generator<SetupFault> {
  const own = calls.ofColor(colorIndex(color));
  const kings = squaresOf(own & calls.ofRole(KING));
  if (kings.length === 0) yield { code: "missing-king", message: `there is no ${color} king` };
  if (kings.length > 1) {
    yield {
      code: "extra-king",
      message: `there are ${kings.length} ${color} kings (${kings.join(", ")})`,
    };
  }
  for (const square of squaresOf(own & calls.ofRole(PAWN) & BACK_RANKS)) {
    yield {
      code: "pawn-on-back-rank",
      message: `a ${color} pawn stands on ${square}, a back rank`,
    };
  }
  for (const king of kings) {
    const checkers = squaresOf(calls.attackers(squareIndex(king), colorIndex(opposite(color))));
    const check = `the ${color} king is in check from ${checkers.join(", ")}`;
    if (color !== turn && checkers.length > 0) {
      yield { code: "opponent-in-check", message: `${check}, but it is ${turn}'s move` };
    } else if (checkers.length > 2) {
      yield {
        code: "too-many-checkers",
        message: `${check}, but no move gives more than two checks`,
      };
    }
  }
}

/** Fills in the defaults, and checks the types. */
export function completeSetup(setup: Partial<Setup>): Setup {
  const {
    pieces = {},
    turn = "white",
    castlingRooks = [],
    enPassant,
    halfmoves = 0,
    fullmoves = 1,
  } = checkObject("a set-up", setup);
  return {
    pieces: checkObject("pieces", pieces),
    turn: checkChoice("turn", turn, COLORS),
    castlingRooks: squaresOf(bitboardOf(castlingRooks)),
    enPassant: enPassant == null ? undefined : parseSquare(enPassant),
    halfmoves: checkInteger("halfmoves", halfmoves, 0, MAX_COUNTER),
    fullmoves: checkInteger("fullmoves", fullmoves, 1, MAX_COUNTER),
  };
}

/** The kernel, holding a set-up but for its rights. */
export function loadPieces(setup: Setup): Exports {
  const calls = blankKernel();
  calls.clear(colorIndex(setup.turn), setup.halfmoves, setup.fullmoves);
  for (const square of Object.keys(setup.pieces) as Square[]) {
    const piece = setup.pieces[square];
    if (piece) calls.put(colorIndex(piece.color), roleIndex(piece.role), squareIndex(square));
  }
  return calls;
}

/** Checks a set-up, and drops the rights that its pieces contradict. */
export function boardFromSetup(partial: Partial<Setup>): PackedBoard {
  const setup = completeSetup(partial);
  const calls = loadPieces(setup);
  const faults = COLORS.flatMap((color) => [...faultsOf(color, setup.turn, calls)]);
  if (faults.length > 0) {
    const reason = `impossible position: ${faults.map(({ message }) => message).join("; ")}`;
    throw new PlywiseError("impossible-position", reason, { details: { faults } });
  }

  const passed = setup.enPassant === undefined ? NO_SQUARE : squareIndex(setup.enPassant);
  calls.grantRights(bitboardOf(validCastlingRooks(setup)), passed);
  calls.savePacked();
  return savedBoard();
}

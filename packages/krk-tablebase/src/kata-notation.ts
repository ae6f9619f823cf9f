// How the kata writes set-ups and moves.
import { isPlywiseError, PlywiseError, roleLetter, type Square } from "@plywise/core";
import { checkString, quote } from "@plywise/core/internal";
import { type Move, Position } from "@plywise/movegen";
import { probe } from "./probe";

const SETUP = /^K([a-h][1-8]),R([a-h][1-8]) - K([a-h][1-8])$/;

export const KATA_MOVE = /^[KR][a-h][1-8]$/;

/** The most moves that the kata allows, and the most that any won start needs. */
export const MOST_MOVES = 16;

export function formatKataMove({ role, to }: Move): string {
  return roleLetter(role) + to;
}

export function formatKataSetup(whiteKing: Square, rook: Square, blackKing: Square): string {
  return `K${whiteKing},R${rook} - K${blackKing}`;
}

function setupError(code: string, setup: string, fault: string): PlywiseError {
  return new PlywiseError(code, `${quote(setup)} ${fault}`, { place: { token: setup } });
}

/**
 * The position in a set-up such as `Ke8,Rh7 - Kc8`: the white king, the white rook and the black
 * king, with Black to move.
 *
 * @throws `malformed-setup` or `impossible-position`
 */
export function parseKataSetup(setup: string): Position {
  const squares = SETUP.exec(checkString("a set-up", setup))?.slice(1);
  if (!squares) throw setupError("malformed-setup", setup, 'is not a set-up like "Ke8,Rh7 - Kc8"');
  if (new Set(squares).size < squares.length) {
    throw setupError("impossible-position", setup, "is impossible: two men share a square");
  }
  const [whiteKing, rook, blackKing] = squares as [Square, Square, Square];
  try {
    return Position.fromSetup({
      turn: "black",
      pieces: {
        [whiteKing]: { color: "white", role: "king" },
        [rook]: { color: "white", role: "rook" },
        [blackKing]: { color: "black", role: "king" },
      },
    });
  } catch (error) {
    if (!isPlywiseError(error, "impossible-position")) throw error;
    throw setupError(error.code, setup, "is impossible: the kings stand next to each other");
  }
}

/** Black's move that takes the rook, if there is one. */
export function rookCapture(position: Position): Move | undefined {
  return position.legalMoves().find(({ captured }) => captured);
}

/** As {@link parseKataSetup}, but a start that White cannot win is refused too. */
export function parseWonStart(setup: string): Position {
  const position = parseKataSetup(setup);
  if (probe(position).result === "loss") return position;
  const capture = rookCapture(position);
  const why = capture ? `takes the rook with ${position.formatSan(capture)}` : "is stalemated";
  throw setupError("unwinnable-start", setup, `cannot be won: Black ${why}`);
}

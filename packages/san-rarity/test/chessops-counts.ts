// The oracle of the tests and the peer of the benchmark: the same counts, by chessops.
import { type Game, type PgnNodeData, PgnParser, startingPosition } from "chessops/pgn";
import { makeSanAndPlay, parseSan } from "chessops/san";

export interface PeerCounts {
  games: number;
  counts: Record<string, number>;
}

function canonicalMoves(game: Game<PgnNodeData>): string[] | undefined {
  const start = startingPosition(game.headers);
  if (start.isErr || start.value.rules !== "chess") return undefined;
  const sans: string[] = [];
  for (const { san } of game.moves.mainline()) {
    const move = parseSan(start.value, san);
    if (!move) return undefined;
    sans.push(makeSanAndPlay(start.value, move));
  }
  return sans;
}

export function countInChessops(text: string): PeerCounts {
  const result: PeerCounts = { games: 0, counts: {} };
  const count = (game: Game<PgnNodeData>): void => {
    const sans = canonicalMoves(game);
    if (!sans) return;
    result.games++;
    for (const san of sans) result.counts[san] = (result.counts[san] ?? 0) + 1;
  };
  new PgnParser(count, undefined, Number.POSITIVE_INFINITY).parse(text);
  return result;
}

import { Position } from "@plywise/movegen";
import { expect, test } from "vitest";
import { search, staticScore } from "../index";

/** Every line to the same depth, with no table and no cut-off. */
function minimax(position, depth, earlier) {
  if (position.isCheckmate()) return earlier.length - 32_000;
  const isRepeated = earlier.some((other) => other.repeats(position));
  if (isRepeated || position.isStalemate() || position.isInsufficientMaterial()) return 0;
  if (depth === 0)
    return staticScore(position, { weights: "fitted" }) * (position.turn === "white" ? 1 : -1);
  const line = [...earlier, position];
  return Math.max(
    ...position.legalMoves().map((move) => -minimax(position.play(move), depth - 1, line)),
  );
}

test.each([
  ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3],
  ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4],
  ["n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1", 4],
  ["kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 4],
  ["8/8/1p1k4/1Pp5/2P1K3/8/7P/8 b - - 0 1", 6],
])("each depth of %s has the score of plain minimax", (fen, plies) => {
  const position = Position.fromFen(fen);
  for (const depth of search(position, { plies, fullWidth: true }).depths) {
    const [{ score, line, mate }] = depth.candidates;
    expect(score).toBe(minimax(position, depth.plies, []) + 0);
    if (mate === null && score !== 0) expect(line).toHaveLength(depth.plies);
  }
});

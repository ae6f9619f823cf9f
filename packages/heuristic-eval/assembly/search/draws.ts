import { hashOf } from "@plywise/core/assembly/hash";
import { isCheckmate, isInsufficientMaterial } from "@plywise/movegen/assembly/endings";
import { MAX_EARLIER_POSITIONS, MAX_PLY } from "../layout";
import { Node, rootNode } from "./node";

const FIFTY_MOVES = 100;

/** The game's positions before the root, oldest first, and then those of the line being searched. */
export const HASHES = memory.data((MAX_EARLIER_POSITIONS + MAX_PLY + 1) * 8, 16);

let earlierPositions = 0;

function hashAddress(ply: i32): usize {
  return HASHES + ((earlierPositions + ply) << 3);
}

export function startLineAfter(positions: i32): void {
  earlierPositions = positions;
  store<u64>(hashAddress(0), rootNode().hash);
}

/** What repeats within the search can be repeated again. From the game, it takes two occurrences. */
function isRepetition(node: Node): bool {
  const oldest = max(node.ply - node.board.halfmoves, -earlierPositions);
  let occurrences = 0;
  for (let ply = node.ply - 4; ply >= oldest; ply -= 2) {
    if (load<u64>(hashAddress(ply)) === node.hash && (ply >= 0 || ++occurrences === 2)) return true;
  }
  return false;
}

/** Adds a new node to the line, and says whether the game is drawn there, other than by stalemate. */
export function arrivesAtDraw(node: Node): bool {
  const board = node.board;
  node.hash = hashOf(board);
  store<u64>(hashAddress(node.ply), node.hash);
  if (board.halfmoves >= FIFTY_MOVES) return !isCheckmate(board);
  return isInsufficientMaterial(board) || isRepetition(node);
}

// The kernel that finds every game that ends in mate at one ply. It walks each line up to its tail,
// on a stack of its own, so that it can stop and go on.
import { BOARD_BYTES, Board, boardAt } from "@plywise/core/assembly/board";
import { opposite } from "@plywise/core/assembly/color";
import { scramble } from "@plywise/core/assembly/hash";
import { PACKED_BOARD_WORDS } from "@plywise/core/assembly/layout";
import { PackedBoard, unpack } from "@plywise/core/assembly/packed-board";
import { generateMoves } from "@plywise/movegen/assembly/generate";
import { MAX_MOVES } from "@plywise/movegen/assembly/layout";
import {
  listMoves,
  MOVE_SETS_BYTES,
  moveAt,
  moveSetsAt,
} from "@plywise/movegen/assembly/move-sets";
import { play } from "@plywise/movegen/assembly/play";
import { flushGroups, groupMates } from "./groups";
import { DEALING_PLY, MAX_EXACT_PLY, TAIL_PLIES } from "./layout";
import { tailOf } from "./tails";

export { layoutVersion } from "@plywise/core/assembly/version";

@unmanaged
class Frame {
  /** The product of the fan-outs up to this position's own. */
  product: u64;
  movesLeft: i32;
}

const FRAME_BYTES = 16;
const START = memory.data(PACKED_BOARD_WORDS * 4, 16);
const FRAMES = memory.data(MAX_EXACT_PLY * FRAME_BYTES, 16);
const BOARDS = memory.data(MAX_EXACT_PLY * BOARD_BYTES, 16);
const MOVES = memory.data(MAX_EXACT_PLY * MAX_MOVES * 4, 16);
const sets = moveSetsAt(memory.data(MOVE_SETS_BYTES, 16));

let headPlies = 0;
let tailPlies = 0;
let shardIndex: u32 = 0;
let shardCount: u32 = 1;
/** The number of frames on the stack. */
let depth = 0;

function frameAt(ply: i32): Frame {
  return changetype<Frame>(FRAMES + ply * FRAME_BYTES);
}

function movesAt(ply: i32): usize {
  return MOVES + ply * MAX_MOVES * 4;
}

/** Only the second player's pieces decide, so all the first player's transpositions meet in a shard. */
function isDealtToThisShard(board: Board): bool {
  const pieces = board.ofColor(opposite(boardAt(BOARDS).turn));
  return <u32>scramble(pieces) % shardCount === shardIndex;
}

/** Takes up the position above the stack, which is reached with a probability of one in `product`. */
function visit(product: u64): void {
  const board = boardAt(BOARDS, depth);
  if (depth === min(DEALING_PLY, headPlies) && !isDealtToThisShard(board)) return;
  if (depth === headPlies) {
    const tail = tailOf(board, tailPlies);
    for (let term = tail.firstTerm; term !== tail.endOfTerms; term = term.next) {
      groupMates(term.mates, product, term.product);
    }
    return;
  }
  const frame = frameAt(depth);
  frame.movesLeft = generateMoves(board, sets);
  frame.product = product * frame.movesLeft;
  listMoves(sets, frame.movesLeft, movesAt(depth++));
}

export function startAddress(): usize {
  return START;
}

/** Begins one shard's search for the mates at `ply`. */
export function beginSearch(ply: i32, shard: u32, shards: u32): void {
  tailPlies = min(ply, TAIL_PLIES);
  headPlies = ply - tailPlies;
  shardIndex = shard;
  shardCount = shards;
  depth = 0;
  unpack(changetype<PackedBoard>(START), boardAt(BOARDS));
  visit(1);
}

/** Goes on for some steps. Returns whether the search is over, and every mate reported. */
export function continueSearch(steps: i32): bool {
  for (; depth > 0 && steps > 0; steps--) {
    const ply = depth - 1;
    const frame = frameAt(ply);
    if (frame.movesLeft === 0) {
      depth--;
      continue;
    }
    play(boardAt(BOARDS, ply), moveAt(movesAt(ply), --frame.movesLeft), boardAt(BOARDS, depth));
    visit(frame.product);
  }
  if (depth === 0) flushGroups();
  return depth === 0;
}

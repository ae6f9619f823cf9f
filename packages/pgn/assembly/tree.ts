// Readies the tokens for JavaScript, which builds the game's tree from them: each move gets the
// role that it captures, and the variations are played.
import { BOARD_BYTES, Board, boardAt } from "@plywise/core/assembly/board";
import { pack } from "@plywise/core/assembly/packed-board";
import { ILLEGAL, MOVE_CAPTURED_SHIFT, NO_MOVE } from "@plywise/movegen/assembly/layout";
import { capturedRole } from "@plywise/movegen/assembly/play";
import { game, plyToken, Token, tokenAt } from "./game";
import { MAX_NESTING, MOVE, UNPLAYED, VARIATION_END, VARIATION_START } from "./layout";
import { boardBefore, packed, playToken, reportToken } from "./replay";

/** For each depth of variation, the positions before and after its latest move. */
const BOARDS = heap.alloc(2 * (MAX_NESTING + 1) * BOARD_BYTES);

function addCapturedRole(token: Token, board: Board): void {
  if (token.move !== NO_MOVE) token.move |= capturedRole(board, token.move) << MOVE_CAPTURED_SHIFT;
}

/** The index of the token that closes the variation in which `index` lies. */
function variationEnd(index: i32): i32 {
  for (let depth = 0; depth > 0 || tokenAt(index).kind !== VARIATION_END; index++) {
    if (tokenAt(index).kind === VARIATION_START) depth++;
    if (tokenAt(index).kind === VARIATION_END) depth--;
  }
  return index;
}

/** Makes one token stand for all up to `end`, whose text stops at `textEnd`. */
function leaveUnplayed(index: i32, end: i32, textEnd: usize): i32 {
  const token = tokenAt(index);
  token.kind = UNPLAYED;
  token.value = end - index;
  token.end = textEnd;
  return end;
}

/** A variation that comes before any move replaces none. Gives the index after it. */
function skipStrayVariation(index: i32, board: Board): i32 {
  const end = variationEnd(index + 1);
  tokenAt(index).move = ILLEGAL;
  reportToken(tokenAt(index), board, true);
  return leaveUnplayed(index, end + 1, tokenAt(end).end);
}

/** Plays the variation that opens at `index` from `start`, and gives the index after it. */
function playVariation(index: i32, start: Board, depth: i32): i32 {
  const before = boardAt(BOARDS, 2 * depth);
  const after = boardAt(BOARDS, 2 * depth + 1);
  after.copyFrom(start);
  let hasMove = false;
  for (index++; tokenAt(index).kind !== VARIATION_END; ) {
    const token = tokenAt(index);
    if (token.kind === VARIATION_START) {
      index = hasMove ? playVariation(index, before, depth + 1) : skipStrayVariation(index, after);
      continue;
    }
    if (token.kind === MOVE) {
      hasMove = true;
      before.copyFrom(after);
      if (!playToken(token, before, after)) {
        reportToken(token, before, true);
        const end = variationEnd(index);
        return leaveUnplayed(index, end, tokenAt(end).start) + 1;
      }
      addCapturedRole(token, before);
    }
    index++;
  }
  return index + 1;
}

/** After `playMainLine`. A bad move cuts its variation short, and costs nothing else. */
export function playVariations(): void {
  for (let index = 0, ply = 0; index < game.tokenCount; ) {
    const kind = tokenAt(index).kind;
    if (kind === MOVE) ply++;
    if (kind !== VARIATION_START) index++;
    else if (ply > 0) index = playVariation(index, boardBefore(ply - 1), 0);
    else index = skipStrayVariation(index, boardBefore(0));
  }
}

/** After `playMainLine`. Leaves the final position at `packedAddress`. */
export function describeMainLine(): void {
  for (let ply = 0; ply < game.plyCount; ply++) {
    addCapturedRole(plyToken(ply), boardBefore(ply));
  }
  pack(boardBefore(game.plyCount), packed);
}

// Where a comment in braces ends. It may quote a game's tags, or lack its brace and run into them.
import { CLOSE_BRACE, DIGIT_1, DOT, isLineBreak, OPEN_BRACE, OPEN_BRACKET } from "./ascii";
import { addToken, fail, game } from "./game";
import { byteAt, END, findInLine, input, peek } from "./input";
import { COMMENT, UNCLOSED_COMMENT } from "./layout";
import { opensTagLine } from "./tag-pairs";

/** How far a comment may go on after a line that looks like the start of a game. */
const LONGEST_QUOTED_GAME = 1 << 20;
const LONGEST_NESTED_COMMENT = 1 << 14;

/** Whether a line begins with `1.`, as the first move of a game without tags does. */
export function opensFirstMove(at: usize): bool {
  if (!isLineBreak(byteAt(at - 1)) || peek(at) !== DIGIT_1 || peek(at + 1) !== DOT) return false;
  return peek(at + 2) !== DOT;
}

/** In a game whose braces do not pair up, looking again for each comment would take too long. */
let mayNest = true;

export function resetComments(): void {
  mayNest = true;
}

/** The brace that balances the one at `open`, or 0. The standard has no nesting, but people do. */
function balancingBrace(open: usize): usize {
  let depth = 0;
  for (let at = open; mayNest && at < open + LONGEST_NESTED_COMMENT; at++) {
    const byte = peek(at);
    if (byte === END || (byte === OPEN_BRACKET && opensTagLine(at))) break;
    if (byte === OPEN_BRACE) depth++;
    if (byte === CLOSE_BRACE && --depth === 0) return at;
  }
  mayNest = false;
  return 0;
}

let nextGame: usize = 0;

/** Where to go on after an unclosed comment. */
export function gameAfterComment(): usize {
  return nextGame || input.end;
}

/**
 * Adds the comment that opens here, and gives its end. A comment is unclosed if the start of a game
 * comes before any closing brace, and the next brace opens a comment of that game or never comes.
 * Then this fails the game, and gives 0.
 */
export function readComment(open: usize): usize {
  nextGame = 0;
  const stop = findInLine(open + 1, CLOSE_BRACE, OPEN_BRACE);
  if (byteAt(stop) === CLOSE_BRACE) return addToken(COMMENT, open + 1, stop).end + 1;
  let hasInnerBrace = false;
  for (let at = open + 1; peek(at) !== END; at++) {
    const byte = byteAt(at);
    if (byte === CLOSE_BRACE) {
      const close = (hasInnerBrace ? balancingBrace(open) : 0) || at;
      addToken(COMMENT, open + 1, close);
      return close + 1;
    }
    if (nextGame) {
      if (byte === OPEN_BRACE || at > nextGame + LONGEST_QUOTED_GAME) break;
    } else if (byte === OPEN_BRACKET ? opensTagLine(at) : !game.tagCount && opensFirstMove(at)) {
      nextGame = at;
    } else if (byte === OPEN_BRACE) {
      hasInnerBrace = true;
    }
  }
  fail(UNCLOSED_COMMENT, open, open + 1);
  return 0;
}

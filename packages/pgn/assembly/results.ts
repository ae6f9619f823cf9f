// The mark that ends a game: `1-0`, `0-1`, `1/2-1/2` and `*`, and `½–½`, `1:0`, `0.5 - 0.5` or `1/2`.
import { COLON, DASH, DIGIT_0, DIGIT_1, isAlphanumeric, isDigit, STAR } from "./ascii";
import { plainAt, skipSpaces, widthAt } from "./characters";
import { game } from "./game";
import { peek } from "./input";
import { BLACK_WINS, DRAW, UNFINISHED, WHITE_WINS } from "./layout";

const HALVES: StaticArray<string> = ["1/2", "½", "0.5", "0,5"];

/** The end of `text` if it stands at `at`, or else 0. */
function skipText(at: usize, text: string): usize {
  for (let index = 0; index < text.length; index++, at += widthAt(at)) {
    if (plainAt(at) !== text.charCodeAt(index)) return 0;
  }
  return at;
}

function skipHalf(at: usize): usize {
  for (let index = 0; index < HALVES.length; index++) {
    const end = skipText(at, HALVES[index]);
    if (end) return end;
  }
  return 0;
}

function skipSeparator(at: usize): usize {
  at = skipSpaces(at);
  if (plainAt(at) !== DASH && plainAt(at) !== COLON) return 0;
  at += widthAt(at);
  return skipSpaces(skipText(at, "-") || at);
}

function accept(result: i32, end: usize): usize {
  if (!end) return 0;
  const next = plainAt(end);
  // A star ends its token by itself, so the next game's first move may touch it.
  const touchesNextGame = result === UNFINISHED && skipText(end, "1.") !== 0;
  if ((isAlphanumeric(next) && !touchesNextGame) || next === DASH || next === STAR) return 0;
  game.result = result;
  return end;
}

/** If a result stands at `at`, notes it in the game and gives its end; else gives 0. */
export function readResult(at: usize): usize {
  const first = plainAt(at);
  if (first === STAR) return accept(UNFINISHED, at + widthAt(at));
  const half: usize = isDigit(first) && peek(at + 1) === DASH ? 0 : skipHalf(at);
  if (!half && first !== DIGIT_0 && first !== DIGIT_1) return 0;
  const second = skipSeparator(half || at + widthAt(at));
  if (half) return accept(DRAW, second ? skipHalf(second) : half);
  if (!second) return 0;
  if (first === DIGIT_0) return accept(BLACK_WINS, skipText(second, "1"));
  return accept(WHITE_WINS, skipText(second, "0"));
}

// One word of movetext, copied out in plain characters so that its parts can be told apart.
import {
  CLOSE_PARENTHESIS,
  DOLLAR,
  isDigit,
  isLetter,
  isLineBreak,
  isOneOf,
  OPEN_PARENTHESIS,
} from "./ascii";
import {
  characterAt,
  isFigurine,
  isInvisible,
  isSpace,
  plain,
  plainAt,
  skipSpaces,
  widthAt,
} from "./characters";
import { END, peek } from "./input";

/** Characters past this many are not copied. No word that long has a meaning. */
export const LONGEST_WORD = 40;

const CHARACTERS = memory.data((LONGEST_WORD + 1) * 4, 4);
const SOURCES = memory.data((LONGEST_WORD + 1) * 4, 4);

@unmanaged
class Word {
  length: i32;
  /** Its end in the input. */
  end: usize;

  /** 0 outside the word. */
  at(index: i32): i32 {
    return <u32>index < <u32>this.length ? load<i32>(index << 2, CHARACTERS) : 0;
  }

  /** Where in the input a character stands. */
  sourceOf(index: i32): usize {
    return index < this.length ? load<usize>(index << 2, SOURCES) : this.end;
  }

  has(text: string, start: i32): bool {
    for (let index = 0; index < text.length; index++) {
      if (this.at(start + index) !== text.charCodeAt(index)) return false;
    }
    return true;
  }
}

export const word = changetype<Word>(memory.data(offsetof<Word>(), 4));

function append(character: i32, source: usize): void {
  if (word.length === LONGEST_WORD) return;
  store<i32>(word.length << 2, character, CHARACTERS);
  store<usize>(word.length++ << 2, source, SOURCES);
}

function endsWord(character: i32): bool {
  if (isLetter(character) || isDigit(character)) return false;
  if (character === END || isSpace(character) || isLineBreak(character)) return true;
  return character === DOLLAR || isOneOf("{}()[];,", character);
}

/** The end of a promotion's `(Q)` at `at`, or 0. */
function bracketedPieceEnd(at: usize): usize {
  if (peek(at) !== OPEN_PARENTHESIS || !isOneOf("18=", word.at(word.length - 1))) return 0;
  const close = at + 1 + widthAt(at + 1);
  return isLetter(plainAt(at + 1)) && peek(close) === CLOSE_PARENTHESIS ? close + 1 : 0;
}

/** Fills `word`. The character at `start` belongs to it, whatever it is. */
export function copyWord(start: usize): void {
  word.length = 0;
  let at = start;
  for (let takenUpTo = start + 1; ; ) {
    if (word.length > 0 && at >= takenUpTo) takenUpTo = bracketedPieceEnd(at);
    const character = characterAt(at);
    if (at >= takenUpTo && endsWord(character)) break;
    if (!isInvisible(character)) append(plain(character), at);
    at += widthAt(at);
    // Web pages set a figurine apart from its square.
    if (word.length === 1 && isFigurine(characterAt(word.sourceOf(0)))) at = skipSpaces(at);
  }
  word.end = at;
}

// `[Name "value"]`, and the ways in which people and programs depart from it.
import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  DASH,
  DOT,
  isAlphanumeric,
  isLetter,
  isLineBreak,
  isOneOf,
  LAST_ASCII,
  LOWER_CASE,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  SPACE,
  UNDERSCORE,
} from "./ascii";
import { characterAt, isSpace, skipSpaces, skipWhiteSpace, widthAt } from "./characters";
import { addTag, fail, game, Tag, tagAt } from "./game";
import {
  byteAt,
  countLineEnds,
  END,
  endsLine,
  findInLine,
  input,
  peek,
  skipLetters,
  skipLineBreak,
  spells,
} from "./input";
import { CUT_OFF, MALFORMED_TAG, MAX_TAG_BYTES, TAG_TOO_LONG } from "./layout";

const DOUBLE_QUOTES = '"“”„«»';
const SINGLE_QUOTES = "'‘’";
const NO_QUOTES = "";
/** How far to look for the end of something that may be a tag. */
const USUAL_TAG_BYTES = 256;

function isNameByte(byte: i32): bool {
  return isAlphanumeric(byte) || byte === UNDERSCORE || byte === DASH || byte === DOT;
}

/** The standard lets comments stand between the parts of a tag. They belong to no move, and are dropped. */
function skipGap(at: usize): usize {
  for (at = skipWhiteSpace(at); peek(at) === OPEN_BRACE; ) {
    const close = findInLine(at + 1, CLOSE_BRACE, OPEN_BRACE);
    if (peek(close) !== CLOSE_BRACE) break;
    at = skipWhiteSpace(close + 1);
  }
  return at;
}

function nameStartOf(bracket: usize): usize {
  return isLetter(peek(bracket + 1)) ? bracket + 1 : skipGap(bracket + 1);
}

function quotesLike(character: i32): string {
  if (isOneOf(DOUBLE_QUOTES, character)) return DOUBLE_QUOTES;
  return isOneOf(SINGLE_QUOTES, character) ? SINGLE_QUOTES : NO_QUOTES;
}

function isForeignLetter(character: i32): bool {
  return character > LAST_ASCII && !isSpace(character) && quotesLike(character).length === 0;
}

function nameEndOf(start: usize): usize {
  let at = skipLetters(start);
  while (true) {
    while (isNameByte(byteAt(at))) at++;
    if (peek(at) === SPACE || !isForeignLetter(characterAt(at))) return at;
    at += widthAt(at);
  }
}

function opensUsualValue(at: usize): bool {
  return load<u16>(at) === (SPACE | (QUOTE << 8));
}

/** Whether a bracket, a name and a quote stand here. Only `Event` is known without the quote. */
export function opensTag(at: usize): bool {
  if (peek(at) !== OPEN_BRACKET) return false;
  const name = nameStartOf(at);
  const nameEnd = nameEndOf(name);
  if (nameEnd === name) return false;
  if (opensUsualValue(nameEnd)) return true;
  if (nameEnd - name === 5 && spells(name, "Event")) return true;
  const next = characterAt(skipGap(nameEnd));
  return next === END || quotesLike(next).length > 0;
}

/** Among other tags, a bracket and a letter are enough. */
export function opensTagInHeader(at: usize): bool {
  return isLetter(peek(nameStartOf(at))) || opensTag(at);
}

/** Whether a tag here begins or ends its line, and so is more than a mention in a sentence. */
export function opensTagLine(at: usize): bool {
  if (!opensTag(at)) return false;
  if (isLineBreak(byteAt(at - 1))) return true;
  for (let end = at; end < at + USUAL_TAG_BYTES && !endsLine(end); end++) {
    if (byteAt(end) === CLOSE_BRACKET) return endsLine(skipSpaces(end + 1));
  }
  return false;
}

function hasName(tag: Tag, start: usize, end: usize): bool {
  if (tag.nameEnd - tag.nameStart !== end - start) return false;
  for (let index: usize = 0; index < end - start; index++) {
    if ((byteAt(start + index) ^ byteAt(tag.nameStart + index)) & ~LOWER_CASE) return false;
  }
  return true;
}

/** Whether one of the game's first `count` tags has the name of the tag at `bracket`. */
function repeatsName(bracket: usize, count: i32): bool {
  const start = nameStartOf(bracket);
  const end = nameEndOf(start);
  for (let index = 0; index < count; index++) if (hasName(tagAt(index), start, end)) return true;
  return false;
}

function nextTagRepeats(bracket: usize): bool {
  const next = skipWhiteSpace(findInLine(bracket + 1, OPEN_BRACKET, OPEN_BRACKET));
  return opensTag(next) && repeatsName(next, game.tagCount);
}

/**
 * Whether a tag that follows other tags, with no move between, belongs to the next game. Neither
 * a blank line nor a repeated name is proof alone: both occur within one game's tags.
 */
export function beginsNextHeader(bracket: usize): bool {
  const previous = tagAt(game.tagCount - 1).valueEnd;
  const isSetApart = game.tokenCount > 0 || countLineEnds(previous, bracket) > 1;
  const mayBeFirst = peek(nameStartOf(bracket)) === byteAt(tagAt(0).nameStart);
  if (mayBeFirst && repeatsName(bracket, 1)) return isSetApart || nextTagRepeats(bracket);
  return isSetApart && repeatsName(bracket, game.tagCount) && nextTagRepeats(bracket);
}

/** Where the value that was last looked for ends. */
let valueEnd: usize = 0;

/** Gives the end of a tag whose value is quoted and escaped as the standard says, or else 0. */
function closeStandardValue(start: usize): usize {
  let at = findInLine(start, QUOTE, BACKSLASH);
  while (peek(at) === BACKSLASH && !endsLine(at + 1)) at = findInLine(at + 2, QUOTE, BACKSLASH);
  if (peek(at) !== QUOTE) return 0;
  valueEnd = at;
  const bracket = peek(at + 1) === CLOSE_BRACKET ? at + 1 : skipGap(at + 1);
  return peek(bracket) === CLOSE_BRACKET ? bracket + 1 : 0;
}

/** The end of the tag, if the character at `at` is the last of a line that lacks `"` or `]`. */
function closeAtLineEnd(at: usize, quotes: string): usize {
  const character = characterAt(at);
  if (character !== CLOSE_BRACKET && !isOneOf(quotes, character)) return 0;
  const end = skipSpaces(at + widthAt(at));
  return isLineBreak(peek(end)) ? end : 0;
}

function closeAtBracket(at: usize, quotes: string): usize {
  if (quotes.length === 0) return byteAt(at) === CLOSE_BRACKET ? at + 1 : 0;
  if (!isOneOf(quotes, characterAt(at))) return 0;
  const bracket = skipSpaces(at + widthAt(at));
  return peek(bracket) === CLOSE_BRACKET ? bracket + 1 : 0;
}

/**
 * Gives the end of a tag with bare inner quotes, a last backslash, other quotes or none, a missing
 * quote or bracket, or a value that a mailer has wrapped; or else 0.
 */
function closeLooseValue(start: usize, quotes: string): usize {
  for (valueEnd = start; peek(valueEnd) !== END; valueEnd += widthAt(valueEnd)) {
    if (isLineBreak(byteAt(valueEnd))) {
      const next = skipWhiteSpace(valueEnd);
      const isWrapped = quotes.length > 0 && countLineEnds(valueEnd, next) === 1;
      if (!isWrapped || peek(next) === OPEN_BRACKET || peek(next) === END) return 0;
    }
    const end = closeAtBracket(valueEnd, quotes) || closeAtLineEnd(valueEnd, quotes);
    if (end) return end;
  }
  return 0;
}

/** Adds the tag at `bracket` to the game, and gives its end. */
export function readTag(bracket: usize): usize {
  const name = nameStartOf(bracket);
  const nameEnd = nameEndOf(name);
  const isUsual = opensUsualValue(nameEnd);
  let opening = isUsual ? nameEnd + 1 : skipGap(nameEnd);
  const quotes = isUsual ? DOUBLE_QUOTES : quotesLike(characterAt(opening));
  if (quotes.length === 0) opening = skipSpaces(nameEnd);
  const value = quotes.length > 0 ? opening + widthAt(opening) : opening;

  let end = peek(opening) === QUOTE ? closeStandardValue(value) : 0;
  if (!end) end = closeLooseValue(value, quotes);
  if (valueEnd - bracket > <usize>MAX_TAG_BYTES) fail(TAG_TOO_LONG, bracket, nameEnd);
  if (!end) {
    end = valueEnd;
    fail(skipWhiteSpace(end) === input.end ? CUT_OFF : MALFORMED_TAG, bracket, end);
  }
  addTag(name, nameEnd, value, valueEnd);
  return end;
}

/**
 * After a tag, adds those that follow it line by line in the standard form, and gives their end.
 * It leaves to `beginsNextHeader` a tag that may be named as the game's first.
 */
export function readUsualTags(at: usize): usize {
  const firstLetters = load<u16>(tagAt(0).nameStart);
  while (true) {
    const bracket = skipLineBreak(at);
    if (bracket === at || byteAt(bracket) !== OPEN_BRACKET) return at;
    const name = bracket + 1;
    const nameEnd = skipLetters(name);
    if (nameEnd < name + 2 || load<u16>(name) === firstLetters) return at;
    if (!opensUsualValue(nameEnd)) return at;
    const end = findInLine(nameEnd + 2, QUOTE, BACKSLASH);
    if (byteAt(end) !== QUOTE || peek(end + 1) !== CLOSE_BRACKET) return at;
    if (end - name >= <usize>MAX_TAG_BYTES) return at;
    addTag(name, nameEnd, nameEnd + 2, end);
    at = end + 2;
  }
}

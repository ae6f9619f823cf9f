// The bytes in hand. A game is always tokenized from its first byte. If any decision looked past the
// last byte in hand, the attempt is void and is made again with more, so cuts never matter.
import { isLineBreak, LETTER_A, LINE_FEED, LOWER_CASE, RETURN } from "./ascii";
import { MAX_GAME_BYTES } from "./layout";

/** What `peek` gives past the last byte. */
export const END = -1;

const VECTOR_BYTES = 16;
/** A vector of earlier bytes stays before it. A vector of zeros follows its end, and one of anything. */
export const BUFFER = heap.alloc(MAX_GAME_BYTES + 3 * VECTOR_BYTES) + VECTOR_BYTES;

@unmanaged
class Input {
  end: usize;
  /** No bytes will follow. */
  isComplete: bool;
  wasEndSeen: bool;
}

export const input = changetype<Input>(memory.data(offsetof<Input>(), 8));

export function extendInput(bytes: usize): void {
  input.end += bytes;
  v128.store(input.end, i8x16.splat(0));
}

export function clearInput(): void {
  v128.store(BUFFER - VECTOR_BYTES, i8x16.splat(<i8>LINE_FEED));
  input.end = BUFFER;
  input.isComplete = false;
  extendInput(0);
}

/** Moves the bytes from `at` on to the start of the buffer. */
export function dropBefore(at: usize): void {
  memory.copy(BUFFER - VECTOR_BYTES, at - VECTOR_BYTES, input.end - at + 2 * VECTOR_BYTES);
  input.end -= at - BUFFER;
}

/** Whether what was just decided may change when more bytes come. */
export function isStarved(): bool {
  return input.wasEndSeen && !input.isComplete;
}

/** For bytes that are known to be in hand, and for loops that stop at the zero after them. */
export function byteAt(at: usize): i32 {
  return load<u8>(at);
}

export function peek(at: usize): i32 {
  if (at < input.end) return byteAt(at);
  input.wasEndSeen = true;
  return END;
}

export function endsLine(at: usize): bool {
  const byte = peek(at);
  return byte === END || isLineBreak(byte);
}

/** The end of a line feed and of any return before it, or `at` if there is none. */
export function skipLineBreak(at: usize): usize {
  const feed = byteAt(at) === RETURN ? at + 1 : at;
  return byteAt(feed) === LINE_FEED ? feed + 1 : at;
}

/** Whether the bytes at `at` spell an ASCII text, in capitals or not. */
export function spells(at: usize, text: string): bool {
  for (let index = 0; index < text.length; index++) {
    if ((peek(at + index) | LOWER_CASE) !== (text.charCodeAt(index) | LOWER_CASE)) return false;
  }
  return true;
}

function equalTo(bytes: v128, byte: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(<i8>byte));
}

/** The next of two bytes or the next line break; else the end. */
export function findInLine(at: usize, a: i32, b: i32): usize {
  for (; at < input.end; at += VECTOR_BYTES) {
    const bytes = v128.load(at);
    const breaks = v128.or(equalTo(bytes, LINE_FEED), equalTo(bytes, RETURN));
    const hits = i8x16.bitmask(v128.or(breaks, v128.or(equalTo(bytes, a), equalTo(bytes, b))));
    if (hits) return at + ctz(hits);
  }
  input.wasEndSeen = true;
  return input.end;
}

/** The end of a run of ASCII letters, or of its first 16. */
export function skipLetters(at: usize): usize {
  const small = v128.or(v128.load(at), i8x16.splat(<i8>LOWER_CASE));
  const others = i8x16.ge_u(i8x16.sub(small, i8x16.splat(<i8>LETTER_A)), i8x16.splat(26));
  return at + ctz(i8x16.bitmask(others) | (1 << VECTOR_BYTES));
}

export function findLineEnd(at: usize): usize {
  return findInLine(at, LINE_FEED, RETURN);
}

/** A bit for each line end in a vector. Of a return and a line feed, the return counts. */
function lineEndsAt(at: usize): i32 {
  const bytes = v128.load(at);
  const feeds = v128.andnot(equalTo(bytes, LINE_FEED), equalTo(v128.load(at - 1), RETURN));
  return i8x16.bitmask(v128.or(feeds, equalTo(bytes, RETURN)));
}

export function countLineEnds(start: usize, end: usize): i32 {
  let total = 0;
  for (; start + 2 * VECTOR_BYTES <= end; start += 2 * VECTOR_BYTES) {
    total += popcnt(lineEndsAt(start)) + popcnt(lineEndsAt(start + VECTOR_BYTES));
  }
  for (; start + VECTOR_BYTES <= end; start += VECTOR_BYTES) total += popcnt(lineEndsAt(start));
  return total + popcnt(lineEndsAt(start) & ((1 << (<i32>(end - start))) - 1));
}

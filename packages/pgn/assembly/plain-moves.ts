// The inner loop. Nearly all movetext is spaces, move numbers, comments on one line, and a few
// thousand different moves, whose notations are remembered so that each is spelled out only once.
import { MALFORMED } from "@plywise/movegen/assembly/layout";
import { CLOSE_BRACE, DIGIT_1, DOT, isDigit, isLetter, OPEN_BRACE, SPACE } from "./ascii";
import { addMove, addToken, game, tokenAt } from "./game";
import { byteAt, findInLine } from "./input";
import { claimMove, lookUpMove } from "./known-moves";
import { COMMENT, MOVE, NAG, NO_RESULT } from "./layout";
import { currentLanguage, hasPawnLetter } from "./piece-letters";
import { mayPromote } from "./word";
import { readWord } from "./words";

/** The eighth byte of a spelling is its language. */
const LONGEST_SPELLING: usize = 7;

/** The bytes before the next white space, up to 16. */
function lengthAt(at: usize): usize {
  return ctz(i8x16.bitmask(i8x16.le_u(v128.load(at), i8x16.splat(<i8>SPACE))) | (1 << 16));
}

function spellingAt(at: usize, length: usize): u64 {
  const bytes = load<u64>(at) & (((<u64>1) << (length << 3)) - 1);
  return bytes | ((<u64>currentLanguage()) << (LONGEST_SPELLING << 3));
}

/** `readWord`, which also remembers a word that is a move and at most one sign, such as `?!`. */
export function readAndRememberWord(start: usize): usize {
  const index = game.tokenCount;
  const end = readWord(start);
  const length = end - start;
  if (length > LONGEST_SPELLING || length !== lengthAt(start) || mayPromote()) return end;
  if (game.tokenCount === index || game.result !== NO_RESULT) return end;
  const move = tokenAt(index);
  const last = tokenAt(game.tokenCount - 1);
  if (move.kind !== MOVE || move.value === MALFORMED || last.end !== end) return end;
  const hasNag = game.tokenCount === index + 2 && last.kind === NAG;
  if ((last !== move && !hasNag) || hasPawnLetter(move)) return end;

  const known = claimMove(spellingAt(start, length));
  known.notation = move.value;
  known.moveBytes = <u16>(move.end - start);
  known.nag = <u16>last.value;
  return end;
}

/** Adds tokens for as long as they are plain, and gives the start of the first thing that is not. */
export function readPlainMoves(at: usize): usize {
  while (true) {
    while (byteAt(at) === SPACE) at++;
    const byte = byteAt(at);
    if (isLetter(byte)) {
      const length = lengthAt(at);
      if (length > LONGEST_SPELLING) return at;
      const spelling = spellingAt(at, length);
      const known = lookUpMove(spelling);
      if (known.spelling !== spelling) return at;
      addMove(at, at + known.moveBytes, known.notation);
      if (known.moveBytes < length) addToken(NAG, at + known.moveBytes, at + length, known.nag);
      at += length;
    } else if (byte === OPEN_BRACE) {
      const close = findInLine(at + 1, CLOSE_BRACE, OPEN_BRACE);
      if (byteAt(close) !== CLOSE_BRACE) return at;
      addToken(COMMENT, at + 1, close);
      at = close + 1;
    } else if (<u32>(byte - DIGIT_1) < 9) {
      let end = at + 1;
      while (isDigit(byteAt(end))) end++;
      if (byteAt(end) !== DOT) return at;
      while (byteAt(end) === DOT) end++;
      at = end;
    } else {
      return at;
    }
  }
}

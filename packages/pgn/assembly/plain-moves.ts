// The inner loop. Nearly all movetext is spaces, move numbers, comments on one line, and a few
// thousand different moves, whose notations are remembered so that each is spelled out only once.
import { MALFORMED } from "@plywise/movegen/assembly/layout";
import {
  CLOSE_BRACE,
  DIGIT_1,
  DOT,
  isAlphanumeric,
  isDigit,
  isLetter,
  LAST_ASCII,
  OPEN_BRACE,
  SPACE,
} from "./ascii";
import { opensFirstMove } from "./comments";
import { game, setPlyToken, tokenAt } from "./game";
import { byteAt, findInLine, skipLineBreak } from "./input";
import { claimMove, lookUpMove } from "./known-moves";
import { COMMENT, MAX_PLIES, MAX_TOKENS, MOVE, NAG, NO_RESULT } from "./layout";
import { currentLanguage, hasPawnLetter } from "./piece-letters";
import { mayPromote } from "./word";
import { readWord } from "./words";

/** The eighth byte of a spelling is its language. */
const LONGEST_SPELLING: usize = 7;
/** The move itself, a sign and a comment. */
const TOKENS_A_MOVE = 3;

// Several bytes, as one load gives them.
const DOT_AND_SPACE = DOT | (SPACE << 8);
const DOTS_AND_SPACE = DOT | (DOT << 8) | (DOT << 16) | (SPACE << 24);
const SPACE_AND_BRACE = SPACE | (OPEN_BRACE << 8);

/** The bytes before the next white space, up to 16. */
function lengthAt(at: usize): usize {
  return ctz(i8x16.bitmask(i8x16.le_u(v128.load(at), i8x16.splat(<i8>SPACE))) | (1 << 16));
}

function bytesAt(at: usize, length: usize): u64 {
  return load<u64>(at) & (((<u64>1) << (length << 3)) - 1);
}

function languageByte(): u64 {
  return (<u64>currentLanguage()) << (LONGEST_SPELLING << 3);
}

/** `readWord`, which also remembers a word that is a move and at most one sign, such as `?!`. */
export function readAndRememberWord(start: usize): usize {
  const index = game.tokenCount;
  const end = readWord(start);
  const length = end - start;
  if (!isLetter(byteAt(start)) || game.tokenCount === index || game.result !== NO_RESULT)
    return end;
  if (length > LONGEST_SPELLING || length !== lengthAt(start)) return end;
  // After a last rank or a figurine, the word may go on past a space another time.
  if (mayPromote() || byteAt(end - 1) > LAST_ASCII) return end;
  const move = tokenAt(index);
  const last = tokenAt(game.tokenCount - 1);
  if (move.kind !== MOVE || move.value === MALFORMED) return end;
  if (move.start !== start || last.end !== end) return end;
  const hasNag = game.tokenCount === index + 2 && last.kind === NAG;
  if ((last !== move && !hasNag) || hasPawnLetter(move)) return end;

  const known = claimMove(bytesAt(start, length) | languageByte());
  known.notation = move.value;
  known.moveBytes = <u16>(move.end - start);
  known.nag = <u16>last.value;
  return end;
}

/** Skips a space, or a line break that only wraps the moves. */
function skipSeparator(at: usize): usize {
  if (byteAt(at) === SPACE) return at + 1;
  const next = skipLineBreak(at);
  return isAlphanumeric(byteAt(next)) && !opensFirstMove(next) ? next : at;
}

function skipMoveNumber(at: usize): usize {
  if (<u32>(byteAt(at) - DIGIT_1) >= 9) return at;
  let end = at + 1;
  if (isDigit(byteAt(end))) end++;
  if (load<u16>(end) === DOT_AND_SPACE) return end + 2;
  if (load<u32>(end) === DOTS_AND_SPACE) return end + 4;
  while (isDigit(byteAt(end))) end++;
  if (byteAt(end) !== DOT) return at;
  while (byteAt(end) === DOT) end++;
  return skipSeparator(end);
}

/** A bit for each brace, control character or byte that is not ASCII: adding wraps them together. */
function specialsAt(at: usize): i32 {
  const shift = <i8>(LAST_ASCII + 1 - OPEN_BRACE);
  const shifted = i8x16.add(v128.load(at), i8x16.splat(shift));
  return i8x16.bitmask(i8x16.lt_s(shifted, i8x16.splat(<i8>SPACE + shift)));
}

/** Where the comment after a move stops. Looking from the move need not wait for its length. */
function commentStop(move: usize, comment: usize): usize {
  const specials = specialsAt(move) | (specialsAt(move + 16) << 16);
  const second = move + ctz(specials & (specials - 1));
  return byteAt(second) === CLOSE_BRACE ? second : findInLine(comment, CLOSE_BRACE, OPEN_BRACE);
}

/** Adds tokens for as long as they are plain, and gives the start of the first thing that is not. */
export function readPlainMoves(at: usize): usize {
  const language = languageByte();
  const plyStep = <i32>(game.depth === 0);
  let plyCount = game.plyCount;
  let token = tokenAt(game.tokenCount);
  const limit = tokenAt(min(MAX_TOKENS - TOKENS_A_MOVE, game.tokenCount + MAX_PLIES - plyCount));
  while (changetype<usize>(token) < changetype<usize>(limit)) {
    const move = skipMoveNumber(skipSeparator(at));
    const length = lengthAt(move);
    const spelling = bytesAt(move, length) | language;
    const known = lookUpMove(spelling);
    if (length - 1 >= LONGEST_SPELLING || known.spelling !== spelling) {
      if (move === at) break;
      at = move;
      continue;
    }

    setPlyToken(plyCount, token);
    plyCount += plyStep;
    at = move + length;
    const moveEnd = move + known.moveBytes;
    token = token.fill(MOVE, move, moveEnd, known.notation);
    if (moveEnd < at) token = token.fill(NAG, moveEnd, at, known.nag);

    if (load<u16>(at) !== SPACE_AND_BRACE) continue;
    const close = commentStop(move, at + 2);
    if (byteAt(close) !== CLOSE_BRACE) break;
    token = token.fill(COMMENT, at + 2, close, 0);
    at = close + 1;
  }
  game.tokenCount = token.index;
  game.plyCount = plyCount;
  return at;
}

import { latin1 } from "./bytes";

const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const TAG_OPENING = /^\[[A-Za-z]\w* "/;
const LONGEST_OPENING = 32;

/**
 * The index of what looks like a game's first tag, at `from` or later, or -1: a tag that begins a
 * line, after text that is not a tag. It may be within a comment, so a scan that stops there must
 * confirm it.
 */
export function guessGameStart(bytes: Uint8Array, from: number = 0): number {
  for (
    let at = bytes.indexOf(OPEN_BRACKET, from);
    at >= 0;
    at = bytes.indexOf(OPEN_BRACKET, at + 1)
  ) {
    if (bytes[at - 1] !== 0x0a && bytes[at - 1] !== 0x0d) continue;
    let before = at - 1;
    while ((bytes[before] as number) <= 0x20) before--;
    if (before < 0 || bytes[before] === CLOSE_BRACKET) continue;
    if (TAG_OPENING.test(latin1(bytes.subarray(at, at + LONGEST_OPENING)))) return at;
  }
  return -1;
}

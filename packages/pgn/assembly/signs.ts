// What may stand beside a move, other than a comment.
import { isAlphanumeric } from "./ascii";
import { word } from "./word";

// A positive meaning is the number of a NAG.
export const IGNORED = 0;
export const CHECK = -1;
export const MATE = -2;
export const PASS = -3;
export const NOVELTY = 146;

@unmanaged
export class Sign {
  text: string;
  meaning: i32;
}

const MOST_SIGNS = 128;
const SIGNS = memory.data(MOST_SIGNS * offsetof<Sign>(), 4);
let signCount = 0;

function signAt(index: i32): Sign {
  return changetype<Sign>(SIGNS + index * offsetof<Sign>());
}

function define(meaning: i32, spellings: StaticArray<string>): void {
  for (let index = 0; index < spellings.length; index++) {
    const sign = signAt(signCount++);
    sign.text = spellings[index];
    sign.meaning = meaning;
  }
}

define(IGNORED, [".", ":", "e.p.", "e.p", "ep", "e/p", "E.P.", "EP", "e.", "p.", "en", "passant"]);
define(CHECK, ["+", "ch", "check"]);
define(MATE, ["#", "mate", "checkmate"]);
define(PASS, ["--", "----", "Z0", "z0", "0000", "@@@@", "null", "pass", "<>"]);
define(1, ["!"]);
define(2, ["?"]);
define(3, ["!!", "!!!", "‼"]);
define(4, ["??", "???", "⁇"]);
define(5, ["!?", "⁉"]);
define(6, ["?!", "⁈"]);
define(7, ["□"]);
define(10, ["=", "=="]);
define(13, ["∞", "~", "~~"]);
define(14, ["+=", "+/=", "⩲"]);
define(15, ["=+", "=/+", "⩱"]);
define(16, ["+/-", "±"]);
define(17, ["-/+", "∓"]);
define(18, ["+-"]);
define(19, ["-+"]);
define(20, ["+--"]);
define(21, ["--+", "-++"]);
define(22, ["⨀", "⊙"]);
define(32, ["⟳"]);
define(36, ["↑"]);
define(40, ["→"]);
define(44, ["=/∞", "=∞", "∞/=", "~=", "=/~", "©"]);
define(132, ["⇆", "⇄"]);
define(138, ["⨁", "⊕"]);
define(140, ["∆", "Δ"]);
define(142, ["⌓", ">=", "≥"]);
define(143, ["<=", "≤"]);
define(NOVELTY, ["N", "TN"]);

/** The longest sign that stands in the word at `start` and does not stop amid letters. */
export function findSign(start: i32): Sign | null {
  let longest: Sign | null = null;
  let longestLength = 0;
  const first = word.at(start);
  for (let index = 0; index < signCount; index++) {
    const text = signAt(index).text;
    if (text.charCodeAt(0) !== first || text.length <= longestLength || !word.has(text, start))
      continue;
    const end = start + text.length;
    if (isAlphanumeric(word.at(end - 1)) && isAlphanumeric(word.at(end))) continue;
    longest = signAt(index);
    longestLength = text.length;
  }
  return longest;
}

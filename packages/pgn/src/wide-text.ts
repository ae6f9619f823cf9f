// The tokenizer reads 8-bit text. This turns UTF-16 and UTF-32 into UTF-8 on the way in, and follows
// the changes of encoding in files that were joined.
import { concatBytes, copyBytes, latin1, NO_BYTES } from "./bytes";

interface WideEncoding {
  readonly unitBytes: number;
  readonly isLittleEndian: boolean;
  readonly byteOrderMark: string;
}

/** UTF-32 comes first, because its little-endian mark begins with that of UTF-16. */
const ENCODINGS: readonly WideEncoding[] = [
  { unitBytes: 4, isLittleEndian: true, byteOrderMark: "\xff\xfe\0\0" },
  { unitBytes: 4, isLittleEndian: false, byteOrderMark: "\0\0\xfe\xff" },
  { unitBytes: 2, isLittleEndian: true, byteOrderMark: "\xff\xfe" },
  { unitBytes: 2, isLittleEndian: false, byteOrderMark: "\xfe\xff" },
];

/** From this byte on, the text is in another encoding: an 8-bit one if none is named. */
interface Change {
  readonly at: number;
  readonly encoding: WideEncoding | undefined;
}

/** Enough to recognise any change. */
const LOOKAHEAD = 32;
/** How far before the first zero byte wide text can begin: a mark, and half a character. */
const LOOKBEHIND = 3;
const SAMPLE_CHARACTERS = 4;
const REPLACEMENT_CHARACTER = 0xfffd;

const NARROW_OPENING = /^(\xef\xbb\xbf[[{%;1\r\n]|[\r\n]*(\[[A-Z][A-Za-z]+ "|1\. ?[a-hN]\w))/;
const NARROW_FIRST_BYTES = new Set(Array.from("\xef\r\n[1", (first) => first.charCodeAt(0)));

const encoder = new TextEncoder();

function isLineBreak(byte: number | undefined): boolean {
  return byte === 0x0a || byte === 0x0d;
}

function unitAt(bytes: Uint8Array, at: number, encoding: WideEncoding): number {
  let unit = 0;
  for (let index = 0; index < encoding.unitBytes; index++) {
    const place = encoding.isLittleEndian ? encoding.unitBytes - 1 - index : index;
    unit = unit * 256 + (bytes[at + place] ?? Number.NaN);
  }
  return unit;
}

function markedAt(bytes: Uint8Array, at: number): WideEncoding | undefined {
  const text = latin1(bytes.subarray(at, at + 4));
  return ENCODINGS.find(({ byteOrderMark }) => text.startsWith(byteOrderMark));
}

function isAsciiAt(bytes: Uint8Array, at: number, encoding: WideEncoding): boolean {
  for (let index = 0; index < SAMPLE_CHARACTERS; index++) {
    const unit = unitAt(bytes, at + index * encoding.unitBytes, encoding);
    if (!(unit >= 0x09 && unit < 0x7f)) return false;
  }
  return true;
}

/** The wide text, with a mark or without, that the zero byte at `zero` is the first sign of. */
function wideTextAround(bytes: Uint8Array, zero: number, isStart: boolean): Change | undefined {
  for (let at = Math.max(0, zero - LOOKBEHIND); at <= zero; at++) {
    const encoding = markedAt(bytes, at);
    if (encoding && unitAt(bytes, at + encoding.unitBytes, encoding) > 0) return { at, encoding };
  }
  // Without a mark, only the end of the previous line tells the two byte orders apart.
  const isLittleEndian = (isStart && zero === 1) || (zero > 0 && !isLineBreak(bytes[zero - 1]));
  const at = isLittleEndian ? zero - 1 : zero;
  const encoding = ENCODINGS.find(
    (wide) => wide.isLittleEndian === isLittleEndian && isAsciiAt(bytes, at, wide),
  );
  return encoding && { at, encoding };
}

/** `isStart` says that nothing comes before `bytes`. */
function findWideText(bytes: Uint8Array, end: number, isStart: boolean): Change | undefined {
  for (let zero = bytes.indexOf(0); zero >= 0 && zero < end; zero = bytes.indexOf(0, zero + 1)) {
    // Wide text has no longer runs of zeros than these, so padding and binary data pass quickly.
    if (!(bytes[zero + 1] || bytes[zero + 2] || bytes[zero + 3] || bytes[zero + 4])) continue;
    if (zero > 0 && !bytes[zero - 1] && !bytes[zero + 1]) continue;
    const change = wideTextAround(bytes, zero, isStart);
    if (change) return change;
  }
  return undefined;
}

function findOtherText(bytes: Uint8Array, end: number, current: WideEncoding): Change | undefined {
  for (let at = 0; at < end; at += current.unitBytes) {
    const first = bytes[at] as number;
    if (first >= 0xfe || (first === 0 && bytes[at + 2] === 0xfe)) {
      const encoding = markedAt(bytes, at);
      const isOther = encoding && encoding !== current;
      if (isOther && isAsciiAt(bytes, at + encoding.unitBytes, encoding)) return { at, encoding };
    } else if (bytes[at + 1] && NARROW_FIRST_BYTES.has(first)) {
      const opening = latin1(bytes.subarray(at, at + LOOKAHEAD));
      if (NARROW_OPENING.test(opening)) return { at, encoding: undefined };
    }
  }
  return undefined;
}

function decodeWide(bytes: Uint8Array, encoding: WideEncoding): string {
  if (encoding.unitBytes === 2) {
    const label = encoding.isLittleEndian ? "utf-16le" : "utf-16be";
    return new TextDecoder(label, { ignoreBOM: true }).decode(bytes);
  }
  let text = "";
  for (let at = 0; at < bytes.length; at += encoding.unitBytes) {
    const unit = unitAt(bytes, at, encoding);
    text += String.fromCodePoint(unit <= 0x10ffff ? unit : REPLACEMENT_CHARACTER);
  }
  return text;
}

/** The last place at or before `end` that parts no character. */
function characterBoundary(bytes: Uint8Array, end: number, encoding: WideEncoding): number {
  const { unitBytes } = encoding;
  const boundary = end - (end % unitBytes);
  const isInPair = unitBytes === 2 && unitAt(bytes, boundary - 2, encoding) >> 10 === 0xd800 >> 10;
  return isInPair ? boundary - 2 : boundary;
}

/** Whether text begins in UTF-16 or UTF-32. Give it 32 bytes, or all if there are fewer. */
export function beginsWide(head: Uint8Array): boolean {
  return markedAt(head, 0) !== undefined || findWideText(head, head.length, true) !== undefined;
}

/** Passes 8-bit text through untouched, and gives wide text as UTF-8. */
export class Narrower {
  /** No wide text has come, so offsets in and out are the same. */
  isUntouched = true;
  private encoding: WideEncoding | undefined;
  private isAtStart = true;
  private hasGiven = false;
  /** What cannot be judged until more comes. */
  private held = NO_BYTES;

  /** The pieces may be views of `chunk`. */
  *push(chunk: Uint8Array, isLast: boolean = false): Generator<Uint8Array> {
    let bytes = chunk;
    // Joining would copy every chunk of an ordinary file.
    if (this.isAtStart || this.encoding || this.held.includes(0) || this.hasEarlyZero(chunk)) {
      bytes = concatBytes(this.held, chunk);
    } else {
      yield this.converted(this.held);
    }
    if (this.isAtStart && (bytes.length >= 4 || isLast)) {
      this.isAtStart = false;
      this.encoding = markedAt(bytes, 0);
    }
    while (!this.isAtStart) {
      const end = isLast ? bytes.length : Math.max(0, bytes.length - LOOKAHEAD);
      const { encoding } = this;
      const change = encoding
        ? findOtherText(bytes, end, encoding)
        : findWideText(bytes, end, !this.hasGiven);
      const settled = change?.at ?? (isLast ? end : this.settledBytes(bytes, end));
      yield this.converted(bytes.subarray(0, settled));
      bytes = bytes.subarray(settled);
      if (!change) break;
      this.encoding = change.encoding;
    }
    this.held = copyBytes(bytes);
  }

  private hasEarlyZero(chunk: Uint8Array): boolean {
    return chunk.length < 2 * LOOKAHEAD || chunk.subarray(0, LOOKAHEAD).includes(0);
  }

  private settledBytes(bytes: Uint8Array, judged: number): number {
    if (this.encoding) return characterBoundary(bytes, judged, this.encoding);
    const tail = bytes.subarray(judged);
    // A finished line is not held back, so that a live stream's game is delivered at once.
    const isPlain = tail.every((byte) => byte > 0 && byte < 0xfe) && isLineBreak(tail.at(-1));
    return isPlain ? bytes.length : Math.max(0, judged - LOOKBEHIND);
  }

  private converted(bytes: Uint8Array): Uint8Array {
    this.hasGiven ||= bytes.length > 0;
    if (this.encoding) {
      this.isUntouched = false;
      return encoder.encode(decodeWide(bytes, this.encoding));
    }
    return bytes;
  }
}

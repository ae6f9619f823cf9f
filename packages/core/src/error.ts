/** Where in the input something went wrong. Lines and games count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly game?: number;
  /** The text that could not be used. */
  readonly token?: string;
}

/** What a {@link PlywiseError} may carry beside its code and reason. */
export interface PlywiseErrorOptions {
  readonly place?: Place;
  readonly details?: Readonly<Record<string, unknown>>;
  readonly cause?: unknown;
}

/** Registered, so that every copy of this package knows the errors of the others. */
const BRAND = Symbol.for("plywise.error");

const LONGEST_QUOTE = 100;

/** Control characters, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out the characters that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** A user's value as a message shows it: short, printable, and in quotes if it is text. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    const shown = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value;
    return `"${printable(shown)}"`;
  }
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object" : printable(String(value));
}

/** What was thrown, as part of a message of ours: its first line, printable. */
export function messageOf(error: unknown): string {
  return printable(String(Object(error).message ?? error).replace(/\r?\n.*/s, ""));
}

function placePrefix({ file, line, game }: Place): string {
  const inFile = file === undefined ? undefined : printable(file);
  const atLine = inFile === undefined ? `line ${line}` : `${inFile}:${line}`;
  const parts = [line === undefined ? inFile : atLine, game === undefined ? game : `game ${game}`];
  return parts.map((part) => (part === undefined ? "" : `${part}: `)).join("");
}

/**
 * The one error type of every Plywise package. Its message reads `FILE:LINE: game N: reason`, with
 * the parts that are known. Test for it with {@link isPlywiseError}.
 */
export class PlywiseError extends Error {
  override readonly name = "PlywiseError";
  /** Stable across releases, such as `"illegal-move"`. Each package's README lists its codes. */
  readonly code: string;
  /** The message without the place. */
  readonly reason: string;
  readonly place: Place;
  /** JSON-safe facts for programs, such as the `faults` of an impossible set-up. */
  readonly details: Readonly<Record<string, unknown>>;

  constructor(code: string, reason: string, options: PlywiseErrorOptions = {}) {
    const { place = {}, details = {}, cause } = options;
    super(placePrefix(place) + reason, cause === undefined ? undefined : { cause });
    this.code = code;
    this.reason = reason;
    this.place = place;
    this.details = details;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** The same error, with more known about its place. */
  at(place: Place): PlywiseError {
    const { code, reason, details, cause } = this;
    return new PlywiseError(code, reason, { place: { ...this.place, ...place }, details, cause });
  }
}

/**
 * Whether `error` is ours, and has the given code if there is one. Unlike `instanceof`, it also
 * knows the errors of another installed version.
 *
 * @example
 * ```ts
 * try {
 *   parseSquare("i9");
 * } catch (error) {
 *   if (isPlywiseError(error)) console.log(error.code); // malformed-square
 * }
 * ```
 */
export function isPlywiseError(error: unknown, code?: string): error is PlywiseError {
  if (typeof error !== "object" || error === null || !(BRAND in error)) return false;
  return code === undefined || ("code" in error && error.code === code);
}

/** Runs `work`, and adds `place` to any error of ours that it throws. */
export function withPlace<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isPlywiseError(error) ? error.at(place) : error;
  }
}

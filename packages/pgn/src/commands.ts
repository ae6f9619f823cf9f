// The commands in comments that have fields of their own: `[%clk]`, `[%emt]` and `[%eval]`. A Lichess
// game has one or two for every move, so they are read from its bytes, with no strings made.
import { checkObject } from "@plywise/core/internal/checks";
import { checkComments } from "./comments";
import type { PgnEvaluation, PgnLine, PgnMove } from "./game";
import type { GameText } from "./game-text";

/** What a comment's commands can say about a move. */
export type Commands = {
  -readonly [Field in "clockSeconds" | "elapsedSeconds" | "evaluation"]: PgnMove[Field];
};

const code = (character: string): number => character.charCodeAt(0);
const SPACE = code(" ");
const DIGIT_0 = code("0");
const OPEN_BRACKET = code("[");
const CLOSE_BRACKET = code("]");
const PERCENT = code("%");
const COLON = code(":");
const DOT = code(".");
const COMMA = code(",");
const PLUS = code("+");
const MINUS = code("-");
const HASH = code("#");
const CAPITAL_M = code("M");
const END = -1;

const SECONDS_IN_MINUTE = 60;
/** More would not be exact. */
const MOST_DIGITS = 15;

/** Reads the comments of one game. A number that is not there is NaN. */
export class CommentReader {
  private at = 0;
  private end = 0;

  constructor(
    private readonly memory: Uint8Array,
    private readonly text: Pick<GameText, "between">,
  ) {}

  /** Moves the commands that it understands into `commands`, and gives the rest of the text. */
  read(start: number, end: number, commands: Partial<Commands>): string {
    this.end = end;
    let rest = "";
    let kept = start;
    let hasWords = false;
    for (let at = start; at < end; at++) {
      const byte = this.memory[at] as number;
      if (byte !== OPEN_BRACKET || !this.takeCommand(at + 1, commands)) {
        hasWords ||= byte > SPACE;
        // To take a command out of another would leave a third, which the file never gave.
        if (byte === OPEN_BRACKET && this.memory[at + 1] === PERCENT) {
          while (at < end && this.memory[at] !== CLOSE_BRACKET) at++;
        }
        continue;
      }
      if (hasWords) rest += this.text.between(kept, at);
      kept = this.at;
      at = kept - 1;
    }
    return hasWords ? rest + this.text.between(kept, end) : "";
  }

  private takeCommand(at: number, commands: Partial<Commands>): boolean {
    this.at = at;
    if (!this.take(PERCENT)) return false;
    const isClock = this.takeName("clk");
    if (isClock || this.takeName("emt")) {
      const seconds = this.seconds();
      if (!(seconds <= Number.MAX_SAFE_INTEGER) || !this.close()) return false;
      if (isClock) commands.clockSeconds = seconds;
      else commands.elapsedSeconds = seconds;
      return true;
    }
    const evaluation = this.takeName("eval") ? this.evaluation() : undefined;
    if (!evaluation || !this.close()) return false;
    commands.evaluation = evaluation;
    return true;
  }

  /** `1:02:03`, `2:03.5` or `123.5`. */
  private seconds(): number {
    let whole = this.digits();
    for (let parts = 1; parts < 3 && this.take(COLON); parts++) {
      whole = whole * SECONDS_IN_MINUTE + this.digits();
    }
    return this.take(DOT) || this.take(COMMA) ? this.withFraction(whole, 1) : whole;
  }

  /** `0.17`, `#-3` or `-#3`, and perhaps `,depth`. */
  private evaluation(): PgnEvaluation | undefined {
    let isNegative = this.takeSign();
    const isMate = this.take(HASH) || this.take(CAPITAL_M);
    if (isMate && this.takeSign()) isNegative = true;
    const whole = this.peek() === DOT ? 0 : this.digits();
    const hasPoint = !isMate && this.take(DOT);
    let size = hasPoint ? this.withFraction(whole, 100) : whole;
    const depth = this.take(COMMA) ? this.digits() : undefined;
    // ChessBase writes whole centipawns and a depth. Everyone else writes pawns.
    if (!isMate && !hasPoint && depth === undefined) size *= 100;
    if (!(size + (depth ?? 0) <= Number.MAX_SAFE_INTEGER)) return undefined;
    const score = isNegative && size > 0 ? -size : size;
    const evaluation = isMate ? { mate: score } : { centipawns: score };
    return depth === undefined ? evaluation : { ...evaluation, depth };
  }

  private peek(): number {
    return this.at < this.end ? (this.memory[this.at] as number) : END;
  }

  private take(byte: number): boolean {
    const isThere = this.peek() === byte;
    if (isThere) this.at++;
    return isThere;
  }

  private takeName(name: string): boolean {
    for (let index = 0; index < name.length; index++) {
      if (this.memory[this.at + index] !== name.charCodeAt(index)) return false;
    }
    this.at += name.length;
    this.skipSpaces();
    return true;
  }

  /** Gives whether it is a minus. */
  private takeSign(): boolean {
    return !this.take(PLUS) && this.take(MINUS);
  }

  private close(): boolean {
    this.skipSpaces();
    return this.take(CLOSE_BRACKET);
  }

  private skipSpaces(): void {
    while (this.at < this.end && this.peek() <= SPACE) this.at++;
  }

  private digits(): number {
    const { memory, end, at: start } = this;
    let value = 0;
    let at = start;
    for (; at < end; at++) {
      const digit = (memory[at] as number) - DIGIT_0;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    this.at = at;
    return at > start && at - start < MOST_DIGITS ? value : Number.NaN;
  }

  /** With one division at the end, 2:59.9 is 179.9 and not 179.89999999999998. */
  private withFraction(whole: number, scale: number): number {
    const start = this.at;
    const fraction = this.digits();
    let denominator = 1;
    for (let digit = start; digit < this.at; digit++) denominator *= 10;
    return ((whole * denominator + fraction) * scale) / denominator;
  }
}

/**
 * The `[%eval]` before the first move of a game or a variation, which scores its starting position.
 * The command itself stays in the line's `comments`.
 *
 * @example
 * ```ts
 * const [game] = parseGames("{[%eval 0.3]} 1. e4 *");
 * startEvaluationOf(game); // { centipawns: 30 }
 * ```
 */
export function startEvaluationOf(
  line: Partial<Pick<PgnLine, "comments">>,
): PgnEvaluation | undefined {
  const found: Partial<Commands> = {};
  takeCommands(checkComments(checkObject("a line", line).comments).join(" "), found);
  return found.evaluation;
}

/** As `CommentReader.read`, for a comment that is text already. */
export function takeCommands(comment: string, commands: Partial<Commands>): string {
  const bytes = new TextEncoder().encode(comment);
  const between = (start: number, end: number): string =>
    new TextDecoder().decode(bytes.subarray(start, end));
  return new CommentReader(bytes, { between }).read(0, bytes.length, commands);
}

/** The point and the digits after it, or nothing. */
function fractionOf(seconds: number): string {
  // A template would give so small a number an exponent.
  const text = seconds < 1 ? seconds.toFixed(9) : `${seconds}`;
  return /\.\d*[1-9]/.exec(text)?.[0] ?? "";
}

function sixtieths(count: number): string {
  const rest = Math.floor(count) % SECONDS_IN_MINUTE;
  return rest < 10 ? `:0${rest}` : `:${rest}`;
}

function formatSeconds(exact: number): string {
  const isWhole = Number.isInteger(exact);
  const seconds = isWhole ? exact : Number(exact.toFixed(9));
  const minutes = Math.floor(seconds / SECONDS_IN_MINUTE);
  const whole = Math.floor(minutes / SECONDS_IN_MINUTE) + sixtieths(minutes) + sixtieths(seconds);
  return isWhole ? whole : whole + fractionOf(seconds);
}

function formatEvaluation({ centipawns = 0, mate, depth }: PgnEvaluation): string {
  const pawns = Number.isInteger(centipawns)
    ? (centipawns / 100).toFixed(2)
    : (centipawns / 100).toFixed(8).replace(/0{1,6}$/, "");
  return (mate == null ? pawns : `#${mate}`) + (depth === undefined ? "" : `,${depth}`);
}

export function formatCommands({
  evaluation,
  clockSeconds,
  elapsedSeconds,
}: Partial<Commands>): string[] {
  const commands: string[] = [];
  if (evaluation !== undefined) commands.push(`[%eval ${formatEvaluation(evaluation)}]`);
  if (clockSeconds !== undefined) commands.push(`[%clk ${formatSeconds(clockSeconds)}]`);
  if (elapsedSeconds !== undefined) commands.push(`[%emt ${formatSeconds(elapsedSeconds)}]`);
  return commands;
}

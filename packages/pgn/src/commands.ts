// The commands in comments that have fields of their own: `[%clk]`, `[%emt]` and `[%eval]`. A Lichess
// game has one or two for every move, so they are read digit by digit, with no patterns.
import type { Evaluation, PgnMove } from "./game";

/** What a comment's commands can say about a move. */
export type Commands = {
  -readonly [Field in "clockSeconds" | "elapsedSeconds" | "evaluation"]: PgnMove[Field];
};

const SPACE = 0x20;
const DIGIT_0 = 0x30;
const SECONDS_IN_MINUTE = 60;
/** More would not be exact. */
const MOST_DIGITS = 15;

/** Reads the value of one command. A number that is not there is NaN. */
class CommandReader {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  take(character: string): boolean {
    const isThere = this.text.charCodeAt(this.at) === character.charCodeAt(0);
    if (isThere) this.at++;
    return isThere;
  }

  takeName(name: string): boolean {
    const { text, at } = this;
    for (let index = 0; index < name.length; index++) {
      if (text.charCodeAt(at + index) !== name.charCodeAt(index)) return false;
    }
    this.at += name.length;
    this.skipSpaces();
    return true;
  }

  close(): boolean {
    this.skipSpaces();
    return this.take("]");
  }

  /** `1:02:03`, `2:03.5` or `123.5`. */
  seconds(): number {
    let whole = this.digits();
    for (let parts = 1; parts < 3 && this.take(":"); parts++) {
      whole = whole * SECONDS_IN_MINUTE + this.digits();
    }
    return this.take(".") || this.take(",") ? this.withFraction(whole, 1) : whole;
  }

  /** `0.17`, `#-3` or `-#3`, and perhaps `,depth`. */
  evaluation(): Evaluation | undefined {
    let isNegative = this.sign();
    const isMate = this.take("#") || this.take("M");
    if (isMate && this.sign()) isNegative = true;
    const whole = this.text[this.at] === "." ? 0 : this.digits();
    const hasPoint = !isMate && this.take(".");
    let size = hasPoint ? this.withFraction(whole, 100) : whole;
    const depth = this.take(",") || this.take("/") ? this.digits() : undefined;
    // ChessBase writes whole centipawns and a depth. Everyone else writes pawns.
    if (!isMate && !hasPoint && depth === undefined) size *= 100;
    if (Number.isNaN(size + (depth ?? 0))) return undefined;
    const score = isNegative && size > 0 ? -size : size;
    const evaluation = isMate ? { mate: score } : { centipawns: score };
    return depth === undefined ? evaluation : { ...evaluation, depth };
  }

  private skipSpaces(): void {
    while (this.at < this.text.length && this.text.charCodeAt(this.at) <= SPACE) this.at++;
  }

  /** Gives whether it is a minus. */
  private sign(): boolean {
    return !this.take("+") && (this.take("-") || this.take("−"));
  }

  private digits(): number {
    const start = this.at;
    let value = 0;
    for (; this.at < this.text.length; this.at++) {
      const digit = this.text.charCodeAt(this.at) - DIGIT_0;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    return this.at > start && this.at - start < MOST_DIGITS ? value : Number.NaN;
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

function takeCommand(reader: CommandReader, commands: Commands): boolean {
  const isClock = reader.takeName("clk");
  if (isClock || reader.takeName("emt")) {
    const seconds = reader.seconds();
    if (!(seconds <= Number.MAX_SAFE_INTEGER) || !reader.close()) return false;
    if (isClock) commands.clockSeconds = seconds;
    else commands.elapsedSeconds = seconds;
    return true;
  }
  const evaluation = reader.takeName("eval") ? reader.evaluation() : undefined;
  if (!evaluation || !reader.close()) return false;
  commands.evaluation = evaluation;
  return true;
}

/** Moves the commands that it understands into `commands`, and gives the rest of the text. */
export function takeCommands(text: string, commands: Commands): string {
  const reader = new CommandReader(text, 0);
  let rest = "";
  let kept = 0;
  let hasWords = false;
  while (reader.at < text.length) {
    const start = reader.at;
    if (reader.take("[") && reader.take("%") && takeCommand(reader, commands)) {
      if (hasWords) rest += text.slice(kept, start);
      kept = reader.at;
    } else {
      hasWords ||= text.charCodeAt(start) > SPACE;
      reader.at = start + 1;
    }
  }
  return hasWords ? rest + text.slice(kept) : "";
}

function formatSeconds(seconds: number): string {
  const [whole, fraction] = seconds
    .toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 9 })
    .split(".");
  const minutes = Math.floor(Number(whole) / SECONDS_IN_MINUTE);
  const [mm, ss] = [minutes, Number(whole)].map((part) =>
    String(part % SECONDS_IN_MINUTE).padStart(2, "0"),
  );
  return `${Math.floor(minutes / SECONDS_IN_MINUTE)}:${mm}:${ss}${fraction ? `.${fraction}` : ""}`;
}

function formatEvaluation({ centipawns = 0, mate, depth }: Evaluation): string {
  const pawns = (centipawns / 100).toFixed(8).replace(/0{1,6}$/, "");
  return (mate === undefined ? pawns : `#${mate}`) + (depth === undefined ? "" : `,${depth}`);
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

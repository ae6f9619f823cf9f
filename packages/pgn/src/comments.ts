// The text of a comment, and the commands in it that have fields of their own.
import type { Evaluation, PgnMove } from "./game";

/** What a comment's commands can say about a move. */
export type Commands = {
  -readonly [Field in "clockSeconds" | "elapsedSeconds" | "evaluation"]: PgnMove[Field];
};

const COMMAND = /\[%\s*(clk|emt|eval)\s([^[\]]*)\]/g;
const TIME = /^(?:(?:(\d+):)?(\d+):)?(\d+)(?:[.,](\d+))?$/;
const SCORE = /^(?:([+-]?)[#M]([+-]?)(\d+)|([+-]?(?:\d+(?:\.\d*)?|\.\d+)))(?:\s*[,/]\s*(\d+))?$/;
const PARAGRAPH_BREAK = /\n[^\S\n]*\n/;
const SECONDS_IN_MINUTE = 60;

function parseSeconds(text: string): number | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const minutes = Number(match[1] ?? 0) * SECONDS_IN_MINUTE + Number(match[2] ?? 0);
  const whole = minutes * SECONDS_IN_MINUTE + Number(match[3]);
  // Adding the fraction could give 179.89999999999998.
  const seconds = match[4] === undefined ? whole : Number(`${whole}.${match[4]}`);
  return Number.isSafeInteger(whole) ? seconds : undefined;
}

function parseEvaluation(text: string): Evaluation | undefined {
  const match = text.length < 32 && SCORE.exec(text.replace("−", "-"));
  if (!match) return undefined;
  const [, signBefore, signAfter, mate, score = "", depth] = match;
  // ChessBase writes whole centipawns and a depth. Everyone else writes pawns.
  const isInCentipawns = depth !== undefined && !score.includes(".");
  // Adding 0 turns -0 into 0.
  const evaluation =
    mate === undefined
      ? { centipawns: Number(isInCentipawns ? score : `${score}e2`) + 0 }
      : { mate: (signBefore === "-" || signAfter === "-" ? -1 : 1) * Number(mate) + 0 };
  return depth === undefined ? evaluation : { ...evaluation, depth: Number(depth) };
}

function takeCommand(name: string | undefined, value: string, commands: Commands): boolean {
  if (name === "eval") {
    const evaluation = parseEvaluation(value);
    if (evaluation) commands.evaluation = evaluation;
    return evaluation !== undefined;
  }
  const seconds = parseSeconds(value);
  if (seconds !== undefined) commands[name === "clk" ? "clockSeconds" : "elapsedSeconds"] = seconds;
  return seconds !== undefined;
}

/** Moves the commands that it understands into `commands`, and gives the rest of the text. */
export function takeCommands(text: string, commands: Commands): string {
  let rest = "";
  let from = 0;
  for (let match = COMMAND.exec(text); match; match = COMMAND.exec(text)) {
    if (!takeCommand(match[1], (match[2] as string).trim(), commands)) continue;
    rest += text.slice(from, match.index);
    from = COMMAND.lastIndex;
  }
  return rest + text.slice(from);
}

/** Programs wrap comments where they like, so only a blank line is kept: as `\n\n`. */
export function unwrapped(text: string): string {
  const trimmed = text.trim();
  if (trimmed === "") return trimmed;
  return trimmed
    .replace(/\r*\n|\r/g, "\n")
    .split(PARAGRAPH_BREAK)
    .map((paragraph) => paragraph.replace(/[ \t\n\v\f]+/g, " ").trim())
    .filter(Boolean)
    .join("\n\n");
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

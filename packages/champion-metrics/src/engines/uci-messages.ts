// The text of the UCI protocol, in both directions.
import { type Game, INITIAL_FEN } from "@plywise/movegen";

/** One line of an engine's analysis. */
export interface UciInfo {
  readonly depth: number;
  /** 1 for the best line, 2 for the second best. */
  readonly multiPv: number;
  /** Centipawns for the side to move, or `null` beside a mate. */
  readonly score: number | null;
  /** Moves to mate, negative when being mated, 0 when already mated; else `null`. */
  readonly mate: number | null;
  /** UCI moves. Empty when the game is over. */
  readonly line: readonly string[];
}

const UCI_MOVE = /^[a-h][1-8][a-h][1-8][qrbn]?$/i;

const COMMAND = /(?<!\S)(id|uciok|readyok|bestmove|copyprotection|registration|info|option)(?!\S)/;

/** A line from its command on, with single spaces. The protocol has unknown words passed over. */
export function commandIn(line: string): string {
  const start = line.search(COMMAND);
  return start < 0 ? "" : line.slice(start).replace(/\s+/g, " ");
}

/** After `string` comes free text, which may hold any word. */
function wordsOfInfo(text: string): string[] {
  const words = text.replace(/\sstring\b.*/, "").split(/\s+/);
  return words[0] === "info" ? words : [];
}

function numberAfter(words: string[], key: string): number | null {
  const word = words.includes(key) ? (words[words.indexOf(key) + 1] ?? "") : "";
  return /^[-+]?\d{1,9}$/.test(word) ? Number(word) : null;
}

/** The depth that an `info` line tells. It holds for later lines that tell none. */
export function parseDepth(text: string): number | null {
  return numberAfter(wordsOfInfo(text), "depth");
}

/** The analysis in an `info` line, if it has a final score. A bound is not final. */
export function parseInfo(
  text: string,
  depth: number | null = parseDepth(text),
): UciInfo | undefined {
  const words = wordsOfInfo(text);
  if (words.includes("lowerbound") || words.includes("upperbound")) return undefined;
  const [score, mate] = [numberAfter(words, "cp"), numberAfter(words, "mate")];
  if (depth === null || (score === null && mate === null)) return undefined;
  const rest = words.includes("pv") ? words.slice(words.indexOf("pv") + 1) : [];
  const end = rest.findIndex((word) => !UCI_MOVE.test(word));
  const line = end < 0 ? rest : rest.slice(0, end);
  const multiPv = Math.max(1, numberAfter(words, "multipv") ?? 1);
  // Adding 0 turns -0, which JSON does not keep, into 0.
  return { depth, multiPv, score: mate === null ? Number(score) + 0 : null, mate, line };
}

export function positionCommand(game: Game, chess960: boolean): string {
  const moves = game.history().map(({ before, move }) => before.formatUci(move, { chess960 }));
  const fen = game.start.toFen({ shredder: chess960 });
  const start = fen === INITIAL_FEN ? "startpos" : `fen ${fen}`;
  return `position ${start}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`;
}

import { formatScore, type Square } from "@plywise/core";
import { checkOptions } from "@plywise/core/internal/checks";
import type { Game, GameInput, Move } from "@plywise/movegen";
import { toGame } from "@plywise/movegen/internal/games";
import { gainBy, isBetween, targetsOf } from "../motifs/board";
import { onePlyEarlier } from "../search/scores";
import type { Candidate, SearchScore } from "../search/types";
import {
  type Analyst,
  analystFor,
  gameAfter,
  LESSON_OPTIONS,
  type LessonOptions,
  MISTAKE_CENTIPAWNS,
  WINNING_CENTIPAWNS,
} from "./analyst";

/** Two candidate moves that win only together. All scores are for the side to move. */
export interface Connection {
  /** In a clearance the second move is not legal at once: the first gets out of its way. */
  readonly kind: "combination" | "clearance";
  /** The move that begins the winning line. */
  readonly first: string;
  /** The other candidate, as it would be written if played at once, or in a clearance as it is played. */
  readonly second: string;
  /** The winning line as far as the second idea. */
  readonly joined: string[];
  /** The best that the first move gives when that line is left at the point where the second is due. */
  readonly firstAlone: Candidate;
  /** What the second move gives at once, or in a clearance, the best other way to make room for it. */
  readonly secondAlone: Candidate;
  /** The winning line. It is the best one, unless the best defence gives up a piece to stop the second move. */
  readonly together: Candidate;
}

/** Whether the best line wins by joining two candidates. */
export interface Dots {
  /** The name of the weights. */
  readonly weights: string;
  readonly plies: number;
  /** `null` in checkmate and stalemate. */
  readonly best: Candidate | null;
  readonly connection: Connection | null;
  /** The connection in words, or why there is none. */
  readonly sentence: string;
}

/** Later than the fourth move, a move is no longer an idea of the first position. */
const LATEST_PLY = 6;

/** A move to the same square is another idea when it takes something else there. */
const IDEA = ["role", "from", "to", "captured", "promotion"] as const;

/** Beside a forced mate, a lead of less than a piece is no substitute. */
const AS_GOOD_AS_MATE_CENTIPAWNS = 300;

function fallsShort(alone: SearchScore, best: SearchScore): boolean {
  const enough = best.mate ? AS_GOOD_AS_MATE_CENTIPAWNS : WINNING_CENTIPAWNS;
  return alone.score < enough && alone.score <= best.score - MISTAKE_CENTIPAWNS;
}

function isSameIdea(a: Move, b: Move): boolean {
  return IDEA.every((part) => a[part] === b[part]);
}

/** The other moves of the piece that begins the line, if that piece stands in the idea's way. */
function otherClearances({ position }: Game, first: Move, idea: Move): Move[] {
  const blocks = (square: Square): boolean =>
    square === idea.to || isBetween(square, idea.from, idea.to);
  const piece = position.pieceAt(idea.from);
  if (!blocks(first.from) || piece?.role !== idea.role || piece.color !== position.turn) return [];
  return position
    .legalMoves()
    .filter((move) => move.from === first.from && !isSameIdea(move, first) && !blocks(move.to));
}

/** Tests the move at one ply of the best line as the second idea. */
function connectionAt(
  root: Game,
  best: Candidate,
  ply: number,
  analyst: Analyst,
): Connection | undefined {
  const leadUp = best.line.slice(0, ply);
  const later = gameAfter(root, leadUp);
  const idea = later.position.findMove(best.line[ply] as string);
  const atOnce = root.position.legalMoves().find((move) => isSameIdea(move, idea));
  const others = later.position.legalMoves().filter((move) => !isSameIdea(move, idea));
  const moves = atOnce ? [atOnce] : otherClearances(root, root.position.findMove(best.san), idea);
  if (moves.length === 0 || others.length === 0) return undefined;

  const secondAlone = analyst.search(root, { moves }).candidates[0] as Candidate;
  if (!fallsShort(secondAlone, best)) return undefined;
  const plies = Math.max(1, analyst.plies - ply);
  const instead = analyst.search(later, { moves: others, plies }).candidates[0] as Candidate;
  if (!fallsShort(instead, best)) return undefined;

  const score = leadUp.reduce<SearchScore>(onePlyEarlier, instead);
  const firstAlone = { san: best.san, ...score, line: [...leadUp, ...instead.line] };
  const joined = best.line.slice(0, ply + 1);
  const second = atOnce ? secondAlone.san : (best.line[ply] as string);
  return {
    kind: atOnce ? "combination" : "clearance",
    first: best.san,
    second,
    joined,
    firstAlone,
    secondAlone,
    together: best,
  };
}

/** The best line in which a piece that the first move attacks is saved. */
function afterRetreat(root: Game, { san }: Candidate, analyst: Analyst): Candidate | undefined {
  const game = gameAfter(root, [san]);
  const { position } = game;
  const targets = targetsOf(position, root.position.findMove(san).to);
  const moves = position
    .legalMoves()
    .filter((move) => targets.includes(move.from) && gainBy(position, move) >= 0);
  if (moves.length === 0) return undefined;
  const reply = analyst.search(game, { moves }).candidates[0] as Candidate;
  return { san, ...onePlyEarlier(reply), line: [san, ...reply.line] };
}

function findConnection(root: Game, best: Candidate, analyst: Analyst): Connection | null {
  for (let ply = 2; ply <= LATEST_PLY && ply < best.line.length; ply += 2) {
    const connection = connectionAt(root, best, ply, analyst);
    if (connection) return connection;
  }
  // A clearance with tempo may win by its threat alone, and then the best line never shows the idea.
  const line = afterRetreat(root, best, analyst);
  const wins = line && line.line.length > 2 && line.score >= WINNING_CENTIPAWNS;
  const connection = wins ? connectionAt(root, line, 2, analyst) : undefined;
  return connection?.kind === "clearance" ? connection : null;
}

function describe({
  kind,
  first,
  second,
  joined,
  firstAlone,
  secondAlone,
  together,
}: Connection): string {
  const alone =
    kind === "clearance"
      ? `${first} clears the way for ${second}. Clearing it with ${secondAlone.san} gives`
      : `${second} at once gives`;
  return (
    `${alone} ${formatScore(secondAlone)}, and ${first} without ${kind === "clearance" ? second : "it"} ` +
    `${formatScore(firstAlone)}. Together they win: ${joined.join(" ")} gives ${formatScore(together)}.`
  );
}

/**
 * Finds where the best line wins by joining two moves that each fall short when tried alone. Both
 * could be played now, or the first clears the way for the second.
 *
 * @example
 * ```ts
 * const { connection, sentence } = connectDots(position);
 * ```
 */
export function connectDots(game: GameInput, options: LessonOptions = {}): Dots {
  const root = toGame(game);
  const analyst = analystFor(checkOptions(options, LESSON_OPTIONS));
  const [best = null] = analyst.answer(root);
  const found = { weights: analyst.weights.name, plies: analyst.plies, best };
  if (!best || best.score < WINNING_CENTIPAWNS) {
    return {
      ...found,
      connection: null,
      sentence: "No line wins, so there is nothing to connect.",
    };
  }
  const connection = findConnection(root, best, analyst);
  const sentence = connection
    ? describe(connection)
    : `${best.san} wins without a second candidate.`;
  return { ...found, connection, sentence };
}

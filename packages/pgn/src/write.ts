import {
  checkArray,
  checkChoice,
  checkInteger,
  checkObject,
  checkString,
  invalidArgument,
} from "@plywise/core/internal/checks";
import type { GameInput, Position, PositionInput } from "@plywise/movegen";
import { recordedMove, startOf } from "@plywise/movegen/internal/games";
import { MAX_NESTING } from "../assembly/layout";
import { bareMove } from "./build-line";
import { checkComments } from "./comments";
import { formatPlayedGame } from "./export-format";
import type { GameResult, PgnEvaluation, PgnLine, PgnMove, Tags } from "./game";
import { parseOutcome, writableName } from "./tags";

/** A move to write. Every {@link PgnMove} is one. */
export interface MoveToWrite {
  /** SAN or UCI text, or `--`. It is written as canonical SAN. */
  readonly san: string;
  readonly nags?: readonly number[] | undefined;
  readonly comments?: readonly string[] | undefined;
  readonly clockSeconds?: number | undefined;
  readonly elapsedSeconds?: number | undefined;
  readonly evaluation?: PgnEvaluation | undefined;
  readonly variations?: readonly LineToWrite[] | undefined;
}

/** A line to write. Every {@link PgnLine} is one. */
export interface LineToWrite {
  readonly comments?: readonly string[] | undefined;
  /** A move with no annotations may be just its text. */
  readonly moves: readonly (MoveToWrite | string)[];
}

/** A game to write. Every {@link PgnGame} is one. */
export interface GameToWrite extends LineToWrite {
  readonly tags?: Tags | undefined;
  /** By default the `Result` tag, or `*`. */
  readonly result?: GameResult | undefined;
  /** By default the `FEN` tag, or the standard start. */
  readonly start?: PositionInput | undefined;
}

const RESULTS: readonly GameResult[] = ["1-0", "0-1", "1/2-1/2", "*"];
const HIGHEST_NAG = 999;
const LARGEST_NUMBER = Number.MAX_SAFE_INTEGER;

function checkNumber(name: string, value: unknown = 0, least: number = 0): void {
  if (typeof value === "number" && value >= least && value <= LARGEST_NUMBER) return;
  throw invalidArgument(name, least === 0 ? "a number of 0 or more" : "a number", value);
}

function checkCommands({ clockSeconds, elapsedSeconds, evaluation }: MoveToWrite): void {
  checkNumber("clockSeconds", clockSeconds);
  checkNumber("elapsedSeconds", elapsedSeconds);
  if (evaluation === undefined) return;
  const { centipawns, mate, depth } = checkObject("evaluation", evaluation);
  if (mate == null) checkNumber("centipawns", centipawns ?? null, -LARGEST_NUMBER);
  else checkInteger("mate", mate, -LARGEST_NUMBER);
  if (depth !== undefined) checkInteger("depth", depth, 0);
}

function checkTags(tags: Tags): void {
  for (const name in checkObject("tags", tags)) {
    checkString(`the tag ${name}`, tags[name]);
    if (!name || writableName(name) !== name) {
      throw invalidArgument("a tag's name", "letters, digits and underscores", name);
    }
  }
}

function annotatedMove(san: string, move: MoveToWrite, before: Position, depth: number): PgnMove {
  const { nags = [], clockSeconds, elapsedSeconds, evaluation, variations = [] } = move;
  for (const nag of checkArray("nags", nags)) checkInteger("a NAG", nag, 0, HIGHEST_NAG);
  checkCommands(move);
  const comments = checkComments(move.comments);
  const lines: PgnLine[] = [];
  for (const line of checkArray("variations", variations))
    lines.push(playedLine(line, before, depth + 1));
  return {
    san,
    move: undefined,
    nags,
    comments,
    clockSeconds,
    elapsedSeconds,
    evaluation,
    variations: lines,
  };
}

/** A checked copy, with canonical SAN. */
function playedLine(line: LineToWrite, start: Position, depth: number): PgnLine {
  checkInteger("the depth of variations", depth, 0, MAX_NESTING);
  const { comments, moves } = checkObject("a line", line);
  if (checkArray("moves", moves).length === 0 && depth > 0) {
    throw invalidArgument("moves", "one or more in a variation", moves);
  }
  const played: PgnMove[] = [];
  let position = start;
  for (const entry of moves) {
    const legal = position.findMove(recordedMove(entry));
    const san = position.formatSan(legal);
    played.push(
      typeof entry === "string" ? bareMove(san) : annotatedMove(san, entry, position, depth),
    );
    position = position.play(legal);
  }
  return { comments: checkComments(comments), moves: played };
}

/**
 * Any game in PGN's export format. It reads back to the same tree, with each move's comments joined
 * into one. It ends in a blank line, so that games can be joined as they are.
 *
 * @example
 * ```ts
 * formatGame({ tags: { White: "Me" }, moves: ["e4", { san: "e5", comments: ["Solid."] }] });
 * ```
 *
 * @throws `illegal-move`, `ambiguous-move` or `malformed-move`
 */
export function formatGame(input: GameToWrite | GameInput): string {
  const start = startOf(input);
  const game = ("moves" in Object(input) ? input : { moves: [] }) as GameToWrite;
  const { tags = {} } = game;
  checkTags(tags);
  const outcome = parseOutcome(tags.Result ?? "");
  const result = checkChoice("result", game.result ?? outcome ?? "*", RESULTS);
  return formatPlayedGame({ tags, result, start, ...playedLine(game, start, 0) });
}

// The source that reads Syzygy's files. To be small, those leave out whatever a short search finds:
// positions whose best move is a capture, en passant, and the distances of one side to move.
import { COLORS, isPlywiseError, PlywiseError } from "@plywise/core";
import { checkOptions, integerFrom } from "@plywise/core/internal/checks";
import { lazy } from "@plywise/core/internal/kernel";
import type { Move, Position } from "@plywise/movegen";
import { RULE_PLIES, SQUARE_BITS } from "../../assembly/layout";
import { awaited, damaged, rangesOf, type TableFiles, withMethods } from "../files";
import { startKernel } from "../kernel";
import { materialOf, nameOf } from "../material";
import { mayCastle, type TableSource } from "../source";
import { type MateVerdict, type Verdict, verdictAt } from "../verdict";
import { PageCache, PagedFile } from "./paged-file";
import {
  endingOfMen,
  type FileKind,
  fileNameOf,
  type Span,
  SyzygyFile,
  tallyOf,
} from "./syzygy-file";

/** Syzygy's tables. They know results and distances to zeroing, but no distance to mate. */
export interface SyzygyTables extends TableSource<null> {
  /** Closes its files and frees its memory. A later probe opens them again. */
  unload(): void;
}

/** How much memory {@link syzygyTables} may use. */
export interface SyzygyOptions {
  /** For the parts of files that were read last; by default 64. */
  readonly megabytes?: number | undefined;
}

const MOST_MEN = 7;
const WIN = 2;
const LOSS = -2;
const AT_ONCE: Span = { least: 1, most: 1 };

/**
 * A rounded distance up to this is settled by a search. A long one could take minutes. It counts
 * from before a move that is probed, so that a position is settled just where its moves are.
 */
const MOST_SEARCHED_PLIES = 6;

const menKernel = /* @__PURE__ */ lazy(() => startKernel(() => 0));
let sourcesMade = 0;

/** Each man's number above its square. */
function placedMen(position: Position): number[] {
  const { board, calls } = menKernel();
  board.write(position);
  calls.loadPacked();
  const placed: number[] = [];
  for (let man = calls.nthMan(0); man >= 0; man = calls.nthMan(placed.length)) placed.push(man);
  return placed;
}

function isZeroing({ captured, role }: Move): boolean {
  return captured !== undefined || role === "pawn";
}

/** A folder with only some files is likelier to have the queen's than those of other promotions. */
function queensFirst(a: Move, b: Move): number {
  const isMinor = ({ promotion }: Move): number =>
    Number(promotion !== undefined && promotion !== "queen");
  return isMinor(a) - isMinor(b);
}

function withoutRule(result: number): MateVerdict<null> {
  if (result === 0) return { result: "draw", plies: null };
  return { result: result > 0 ? "win" : "loss", plies: null };
}

class Syzygy implements SyzygyTables {
  readonly mostMen = MOST_MEN;
  readonly #key = `source ${sourcesMade++}`;
  readonly #files: TableFiles;
  readonly #cache: PageCache;
  /** By name; `undefined` for those that are not there. */
  readonly #opened = new Map<string, { paged: PagedFile; table?: SyzygyFile } | undefined>();
  readonly #byMen = { rtbw: new Map<number, SyzygyFile>(), rtbz: new Map<number, SyzygyFile>() };
  #last: { position: Position; answer: Verdict<null> | PlywiseError } | undefined;

  constructor(files: TableFiles, megabytes: number) {
    this.#files = files;
    this.#cache = new PageCache(megabytes * 1e6);
  }

  covers(position: Position): boolean {
    if (placedMen(position).length > MOST_MEN || mayCastle(position)) return false;
    return !(this.#attempt(position) instanceof Error);
  }

  missing(position: Position): string {
    const { details } = this.#attempt(position) as PlywiseError;
    return `the Syzygy file ${details?.file}`;
  }

  probe(position: Position): Verdict<null> {
    const answer = this.#attempt(position);
    if (answer instanceof Error) throw answer;
    return answer;
  }

  probeMove(position: Position, move: Move): Verdict<null> {
    const next = position.play(move);
    const result = this.#result(next);
    if (Math.abs(result) === WIN && !isZeroing(move))
      return this.#decided(next, result, position.halfmoves, 1);
    return verdictAt(position.halfmoves, withoutRule(-result), Math.abs(result) === WIN ? 1 : null);
  }

  unload(): void {
    for (const opened of this.#opened.values()) opened?.paged.close();
    for (const held of [this.#opened, this.#cache, ...Object.values(this.#byMen)]) held.clear();
    this.#last = undefined;
  }

  /** Which files a position needs depends on its captures, so only a probe can tell. */
  #attempt(position: Position): Verdict<null> | PlywiseError {
    if (this.#last?.position === position) return this.#last.answer;
    let answer: Verdict<null> | PlywiseError;
    try {
      const [result, { halfmoves }] = [this.#result(position), position];
      answer =
        Math.abs(result) === WIN
          ? this.#decided(position, result, halfmoves, 0)
          : verdictAt(halfmoves, withoutRule(result), null);
    } catch (error) {
      if (!isPlywiseError(error, "missing-table")) throw error;
      answer = error;
    }
    this.#last = { position, answer };
    return answer;
  }

  #fileFor(placed: number[], kind: FileKind): SyzygyFile {
    const men = placed.map((entry) => entry >> SQUARE_BITS);
    const known = this.#byMen[kind].get(tallyOf(men));
    if (known) return known;
    const ending = endingOfMen(men);
    const file = fileNameOf(ending, kind);
    if (!this.#opened.has(file)) {
      const found = awaited(`${this.#key} ${file}`, () => this.#files.open(file));
      this.#opened.set(
        file,
        found ? { paged: new PagedFile(rangesOf(found), this.#cache) } : undefined,
      );
    }
    const opened = this.#opened.get(file);
    if (!opened)
      throw new PlywiseError("missing-table", `the Syzygy file ${file} is missing`, {
        details: { file },
      });
    opened.table ??= new SyzygyFile(ending, kind, opened.paged);
    this.#byMen[kind].set(tallyOf(men), opened.table);
    return opened.table;
  }

  /** From `LOSS` to `WIN`, with the clock at 0. */
  #result(position: Position): number {
    const moves = position.legalMoves();
    if (moves.length === 0) return position.isCheck() ? LOSS : 0;
    const placed = placedMen(position);
    if (placed.length === 2) return 0;
    // First, so that an error names the position's own file rather than a smaller one.
    const file = this.#fileFor(placed, "rtbw");
    let best = LOSS;
    for (const move of moves) {
      if (move.captured && best < WIN) best = Math.max(best, 0 - this.#result(position.play(move)));
    }
    if (best === WIN || moves.every(({ captured }) => captured)) return best;
    return Math.max(best, file.result(placed, COLORS.indexOf(position.turn)));
  }

  /** The positions after the quiet moves that keep a win or a loss. */
  #keeping(position: Position, result: number): Position[] {
    const after = position
      .legalMoves()
      .flatMap((move) => (isZeroing(move) ? [] : position.play(move)));
    return result === LOSS ? after : after.filter((next) => this.#result(next) === LOSS);
  }

  #span(position: Position, result: number, mayLookAhead: boolean = true): Span {
    const moves = position.legalMoves();
    if (moves.length === 0) return { least: 0, most: 0 };
    const winsAtOnce = (move: Move): boolean =>
      isZeroing(move) && this.#result(position.play(move)) === LOSS;
    if (result === WIN ? moves.sort(queensFirst).some(winsAtOnce) : moves.every(isZeroing))
      return AT_ONCE;
    const placed = placedMen(position);
    const stored = this.#fileFor(placed, "rtbz").distance(
      placed,
      COLORS.indexOf(position.turn),
      result === WIN,
    );
    if (stored) return stored;
    const after = mayLookAhead ? this.#keeping(position, result) : [];
    if (after.length === 0) {
      const file = fileNameOf(nameOf(materialOf(position)), "rtbw");
      throw damaged(
        file,
        `the file or one that it builds on is damaged: no move keeps its result for ${position}`,
      );
    }
    const spans = after.map((next) => this.#span(next, -result, false));
    const pick = result === WIN ? Math.min : Math.max;
    return {
      least: 1 + pick(...spans.map(({ least }) => least)),
      most: 1 + pick(...spans.map(({ most }) => most)),
    };
  }

  /** Whether a won or lost position's true distance is at most `plies`. */
  #isWithin(position: Position, result: number, plies: number): boolean {
    const { least, most } = this.#span(position, result);
    if (least > plies || Math.min(most, RULE_PLIES) <= plies) return least <= plies;
    // The winner needs one move that is in time, and the loser one that is not.
    const isInTime = (next: Position): boolean => this.#isWithin(next, -result, plies - 1);
    const after = this.#keeping(position, result);
    return result === WIN ? after.some(isInTime) : after.every(isInTime);
  }

  /**
   * The verdict of a win or a loss that the clock may yet draw.
   *
   * @param before 1 to count from before the quiet move that led to the position, for its player.
   */
  #decided(position: Position, result: number, halfmoves: number, before: 0 | 1): Verdict<null> {
    const { least, most } = this.#span(position, result);
    const verdictFor = (plies: number): Verdict<null> =>
      verdictAt(halfmoves, withoutRule(before ? -result : result), plies + before);
    const left = RULE_PLIES - halfmoves - before;
    if (least !== left || Math.min(most, RULE_PLIES) === left) return verdictFor(least);
    if (least + before <= MOST_SEARCHED_PLIES)
      return verdictFor(this.#isWithin(position, result, left) ? least : most);
    // Mostly it is the winner who zeroes the clock, which makes a win's distance odd and a loss's even.
    const likelier = (least % 2 === 1) === (result === WIN) ? least : most;
    return { ...verdictFor(likelier), isUncertain: true };
  }
}

/**
 * Reads Syzygy's `.rtbw` and `.rtbz` files of up to seven men, each when it is first needed.
 * `syzygyFolder` of `/node` gives those of a folder.
 *
 * @example
 * ```ts
 * const files = new Map<string, Uint8Array>();
 * const syzygy = syzygyTables({ open: (name) => files.get(name) });
 * const tablebase = new Tablebase([generatedTables(), syzygy]);
 * ```
 */
export function syzygyTables(files: TableFiles, options: SyzygyOptions = {}): SyzygyTables {
  const { megabytes = 64 } = checkOptions(options, { megabytes: integerFrom(1) });
  withMethods("open")("files", files);
  return new Syzygy(files, megabytes);
}

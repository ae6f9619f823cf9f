// Joins shards in their order. Each began at a guess, which was right if the shard before it ended
// there. If not, as when the cut fell inside a comment, it is read again from the true place.
import type { PlywiseError } from "@plywise/core";
import { errorOf } from "@plywise/core/internal/work";
import { SOME_MARKED } from "../../assembly/layout";
import { concatBytes, NO_BYTES } from "../bytes";
import { noGamesError, raise } from "../faults";
import type { ReadingOptions } from "../options";
import { type Cursor, START_OF_FILE } from "../tokenizer";
import { LOOKBEHIND_BYTES, NO_STOP } from "./cut";
import { type Inputs, type Part, release } from "./inputs";
import type { Scanned, Shard, ShardResult } from "./shard";

/** How far one text has been merged. */
interface Seam {
  /** The true place of the first game that is not merged. */
  cursor: Cursor;
  isLost: boolean;
  /** The bytes from just before the cursor up to the next shard's, if a long game began there. */
  carried: Uint8Array;
  /** The text has ended or failed. */
  isOver: boolean;
  /** How its games have ended. A checkpoint may lack it, and then they had their marks. */
  endings?: number;
  /** An encoding has been assumed, and that has been said. */
  hasAssumed?: boolean;
}

/** A run's state. Checkpoints store it, so a change needs a migration. */
export interface Stitched<State> {
  state: State;
  badGames: number;
  badFiles: Pick<PlywiseError, "code" | "reason" | "place" | "details">[];
  /** The last shard that was merged. */
  last: { input: number; part: number; start: number; bytesDone: number };
  seam: Seam;
}

/** Where a shard's output comes from. */
export interface ShardPlace {
  readonly file: string | undefined;
  /** Add `line - 1` and `games` to the lines and games that the shard's scanner gave. */
  readonly from: Cursor;
  /** The text between two offsets, as far as the shard has it. It lasts for this merge. */
  bytesBetween(start: number, end: number): Uint8Array;
  /** Passes on a warning that has the shard's own line and game. */
  warn(warning: PlywiseError): void;
}

export interface Stitcher<Params, Output, State>
  extends Pick<ReadingOptions, "onBadGame" | "onWarning"> {
  readonly inputs: Inputs;
  shardFor(part: Part): Shard<Params>;
  redo(shard: Shard<Params>): Promise<ShardResult<Output>>;
  merge(state: State, output: Output, place: ShardPlace): State | Promise<State>;
}

function openSeam(): Seam {
  return { cursor: START_OF_FILE, isLost: false, carried: NO_BYTES, isOver: false, endings: 0 };
}

export function startStitching<State>(state: State): Stitched<State> {
  const last = { input: 0, part: 0, start: -1, bytesDone: 0 };
  return { state, badGames: 0, badFiles: [], last, seam: openSeam() };
}

function bytesOf(
  { cut, text }: Part,
  { readFile }: Inputs,
  start: number,
  end: number,
): Uint8Array {
  if (!("path" in text)) return text.subarray(start - cut.first, end - cut.first);
  return readFile?.(text, start, new Uint8Array(end - start)) ?? NO_BYTES;
}

/** Opening a file costs as much as reading this much of it. */
const READ_AHEAD_BYTES = 64 << 10;

/** `bytesOf`, for a merge that asks for many games in their order. */
function readingAhead(part: Part, inputs: Inputs): ShardPlace["bytesBetween"] {
  let first = 0;
  let bytes = NO_BYTES;
  return (start, end) => {
    if (start < first || Math.min(end, part.cut.end) > first + bytes.length) {
      first = start;
      const ahead = Math.max(end, start + READ_AHEAD_BYTES);
      bytes = bytesOf(part, inputs, start, Math.min(ahead, part.cut.end));
    }
    return bytes.subarray(start - first, end - first);
  };
}

function beganRight({ cut }: Part, { start, hasOpenEnd }: Scanned<unknown>, seam: Seam): boolean {
  return cut.start === 0 || (start === seam.cursor.offset && !seam.isLost && !hasOpenEnd);
}

/** The same shard, from the place where the one before it really ended. */
function fromSeam(part: Part, { cursor, carried }: Seam, inputs: Inputs): Part {
  const { cut } = part;
  const text = concatBytes(carried, bytesOf(part, inputs, cut.first, cut.end));
  return {
    ...part,
    text,
    cut: { ...cut, first: cut.first - carried.length, start: cursor.offset },
  };
}

function seamAfter(part: Part, scanned: Scanned<unknown>, seam: Seam, inputs: Inputs): Seam {
  const { cursor: from, endings = SOME_MARKED } = seam;
  const { first, stop } = part.cut;
  const { end, lines, games, isLost } = scanned;
  const isOver = stop === NO_STOP;
  const lookingBack = (offset: number): number => Math.max(first, offset - LOOKBEHIND_BYTES);
  const isUnfinished = !isOver && end < stop;
  return {
    ...seam,
    endings: endings | scanned.endings,
    cursor: { offset: end, line: from.line + lines, games: from.games + games },
    isLost,
    carried: isUnfinished
      ? new Uint8Array(bytesOf(part, inputs, lookingBack(end), lookingBack(stop)))
      : NO_BYTES,
    isOver,
  };
}

function failFile(run: Stitched<unknown>, error: PlywiseError, file: string | undefined): void {
  const { code, reason, place, details } = error;
  run.badFiles.push({ code, reason, details, place: { ...place, file: place.file ?? file } });
  run.seam.isOver = true;
}

async function mergeScanned<Params, Output, State>(
  run: Stitched<State>,
  part: Part,
  scanned: Scanned<Output>,
  { inputs, merge, onBadGame = raise, onWarning }: Stitcher<Params, Output, State>,
): Promise<void> {
  const { file, failure } = part.origin;
  const { seam } = run;
  const from = seam.cursor;

  function placed(error: PlywiseError): PlywiseError {
    const { line, game = 1 } = error.place;
    return error.at({ file, line: line && line + from.line - 1, game: game + from.games });
  }

  function warn(warning: PlywiseError): void {
    if (warning.code === "assumed-encoding") {
      if (seam.hasAssumed) return;
      seam.hasAssumed = true;
    }
    onWarning?.(placed(warning));
  }

  for (const [to, report] of scanned.reports) {
    const error = errorOf(report) as PlywiseError;
    if (to === "onWarning") warn(error);
    else {
      run.badGames++;
      onBadGame(placed(error));
    }
  }
  const bytesBetween = readingAhead(part, inputs);
  run.state = await merge(run.state, scanned.output, { file, from, bytesBetween, warn });
  run.seam = seamAfter(part, scanned, seam, inputs);

  if (failure) failFile(run, failure, file);
  else if (run.seam.isOver && run.seam.cursor.games === 0) {
    const sample = bytesBetween(part.cut.first, part.cut.first + 1);
    failFile(run, noGamesError(sample), file);
  }
}

async function mergeResult<Params, Output, State>(
  run: Stitched<State>,
  guessed: Part,
  guess: ShardResult<Output>,
  stitcher: Stitcher<Params, Output, State>,
): Promise<void> {
  let [part, result] = [guessed, guess];
  if ("start" in result && !beganRight(part, result, run.seam)) {
    part = fromSeam(part, run.seam, stitcher.inputs);
    const { isLost, endings = SOME_MARKED } = run.seam;
    const opening = isLost ? "lost" : "between-games";
    result = await stitcher.redo({ ...stitcher.shardFor(part), opening, endings });
  }
  if ("start" in result) await mergeScanned(run, part, result, stitcher);
  else failFile(run, errorOf(result.badFile) as PlywiseError, part.origin.file);
}

/** Merges the next shard into `run`. */
export async function stitch<Params, Output, State>(
  run: Stitched<State>,
  part: Part,
  result: ShardResult<Output>,
  stitcher: Stitcher<Params, Output, State>,
): Promise<void> {
  const { cut, origin } = part;
  if (cut.start === 0) run.seam = openSeam();
  if (!run.seam.isOver) await mergeResult(run, part, result, stitcher);
  release(part, stitcher.inputs.pool);
  run.last = {
    input: origin.input,
    part: origin.part,
    start: cut.start,
    bytesDone: origin.bytesDone,
  };
}

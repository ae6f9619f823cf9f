// What the fuzz targets of PGN share.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import type { PgnGame, PlywiseError, ReadOptions } from "@plywise/pgn";
import { isOwnError } from "./own-error";
import type { Picker } from "./random-games";

export function fixturesIn(name: string): URL[] {
  const folder = new URL(`../packages/pgn/fixtures/${name}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .map((file) => new URL(file, folder));
}

const cases = fixturesIn("pgn-cases")
  .filter(({ pathname }) => pathname.endsWith(".pgn"))
  .map((url) => readFileSync(url));

/** Each case alone, and joined to the next. */
export const PGN_SEEDS: Buffer[] = cases.flatMap((bytes, index) => [
  bytes,
  Buffer.concat(cases.slice(index, index + 3)),
]);

export const PGN_WORDS: string[] = [
  ...'{}()[];%"\\$*.,!?+#=N…½♘—“',
  ...[
    "\n\n",
    "\r\n",
    "\n%",
    "\n1. ",
    "1...",
    "1-0",
    "1/2",
    "0-0",
    "--",
    "e.p.",
    "=Q",
    "(Q)",
    "$255",
  ],
  ...[
    "e4",
    "e5",
    "Nf3",
    "Pd4",
    "Sf3",
    "(e4)",
    " { [%clk 0:01:00] } ",
    "(--)",
    "()",
    "<html>",
    "[%clk 1:2:3]",
    "[%eval #-1,2]",
  ],
  ...[
    '[Event "',
    '\n[Event "?"]\n',
    '[Variant "960"]',
    '[FEN "k7/8/8/8/8/8/8/K7 b"]',
    '[Result "0-0"]',
  ],
];

export function* inChunks(bytes: Buffer, pick: Picker): Generator<Buffer> {
  const longest = 1 + pick(32) + (bytes.length >> 5);
  const refilled = Buffer.alloc(longest);
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = start + 1 + pick(longest);
    yield refilled.subarray(0, bytes.copy(refilled, 0, start, end));
  }
}

export interface Outcome<Game = PgnGame> {
  readonly games: Game[];
  readonly errors: PlywiseError[];
}

/** With handlers for bad games and files, nothing may be thrown. */
export async function readAll<Game>(
  read: (handlers: Pick<ReadOptions, "onBadGame" | "onBadFile">) => AsyncIterable<Game>,
): Promise<Outcome<Game>> {
  const games: Game[] = [];
  const errors: PlywiseError[] = [];
  const note = (error: PlywiseError): void => void errors.push(error);
  try {
    for await (const game of read({ onBadGame: note, onBadFile: note })) games.push(game);
  } catch (error) {
    assert.ifError(error);
  }
  for (const error of errors) assert(isOwnError(error), error.message);
  return { games, errors };
}

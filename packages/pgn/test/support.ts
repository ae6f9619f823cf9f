import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { readGames } from "../src/index";

export const CASES = fileURLToPath(new URL("../fixtures/pgn-cases/", import.meta.url));

export const expectedCases = Object.entries(
  JSON.parse(readFileSync(`${CASES}expected.json`, "utf8")),
);

export const LANGUAGE_OF_CASE = { "german-letters.pgn": "de", "french-letters.pgn": "fr" };

/** Everything that a read gives: its games, and the errors of its games and files. */
export async function readAll(source, options = {}, read = readGames) {
  const games = [];
  const errors = [];
  const note = (error) => errors.push(error);
  for await (const game of read(source, { onBadGame: note, onBadFile: note, ...options })) {
    games.push(game);
  }
  return { games, errors };
}

export function sansOf(line) {
  return line.moves.map(({ san }) => san).join(" ");
}

export function* inChunks(bytes, size) {
  // One buffer serves them all, as a decompressor's does, so a reader that keeps a chunk goes wrong.
  const buffer = Buffer.alloc(Math.min(size, bytes.length));
  for (let start = 0; start < bytes.length; start += size) {
    const chunk = bytes.subarray(start, start + size);
    buffer.set(chunk);
    yield buffer.subarray(0, chunk.length);
  }
}

/** A read's outcome as text, for comparing two of them. */
export function snapshot({ games, errors }) {
  return JSON.stringify([games, errors.map(({ message }) => message)]);
}

/** Reads a text whole, and checks that reading it a byte at a time gives the same. */
export async function readAtEveryByte(pgn, options = {}) {
  const whole = await readAll(pgn, options);
  expect(snapshot(await readAll(inChunks(Buffer.from(pgn), 1), options))).toBe(snapshot(whole));
  return whole;
}

/** All that is written of a line, as text. */
export function treeOf({ comments, moves }) {
  const nodes = moves.map((move) => [
    move.san,
    JSON.stringify([
      move.nags,
      move.comments,
      move.clockSeconds,
      move.elapsedSeconds,
      move.evaluation,
    ]),
    move.variations.map((line) => `(${treeOf(line)})`),
  ]);
  return `${JSON.stringify(comments)} ${nodes.join(" ")}`;
}

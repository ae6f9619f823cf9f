import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratchFolder } from "@plywise/tooling/scratch";
import { needProgram } from "@plywise/tooling/testing";
import { expect, test, vi } from "vitest";
import { fromFiles, readTags } from "../node";

/** 20 MB, which is more than is read ahead, so that buffers are filled again. */
const ROUNDS = Array.from({ length: 20_000 }, (_, round) => String(round));
const PGN = Buffer.from(
  ROUNDS.map((round) => `[Round "${round}"]\n\n1. e4 {${round.padEnd(1000)}} *\n\n`).join(""),
);

function savedArchive(context) {
  const folder = scratchFolder(context.onTestFinished);
  const path = join(folder, "games.pgn.zst");
  writeFileSync(path, execFileSync(needProgram(context, "zstd"), ["-c"], { input: PGN }));
  return { folder, path };
}

test.for([
  ["an ordinary temporary folder", "tmp", true],
  ["a temporary folder too deep for a socket", "t".repeat(120), true],
  ["no temporary folder", "missing", false],
])("with %s, a slow reader gets all that zstd writes", async ([, name, exists], context) => {
  const { folder, path } = savedArchive(context);
  if (exists) mkdirSync(join(folder, name));
  const before = readdirSync(folder, { recursive: true });
  vi.stubEnv("TMPDIR", join(folder, name));
  context.onTestFinished(() => void vi.unstubAllEnvs());

  const rounds = [];
  for await (const { tags } of readTags(fromFiles(path))) {
    if (rounds.push(tags.Round) % 5000 === 1) await setTimeout(30);
  }
  expect(rounds).toEqual(ROUNDS);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

test("the chunks that fromFiles gives may be kept", async (context) => {
  const kept = [];
  for await (const { chunks } of fromFiles(savedArchive(context).path).pgnFiles())
    for await (const chunk of chunks) kept.push(chunk);
  expect(Buffer.concat(kept).equals(PGN)).toBe(true);
});

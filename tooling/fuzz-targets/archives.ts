// gzip, zstd, bzip2 and zip. Damage is reported, or else has changed no game.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { formatGame, readGames } from "@plywise/pgn/node";
import type { FuzzTarget } from "../fuzzing";
import { fixturesIn, inChunks, readAll } from "../pgn-fuzzing";
import type { Picker } from "../random-games";

/** A short text that is deflated is also Deflate64, which another decoder reads. */
function asDeflate64(zip: Buffer): Buffer {
  const method = /(PK\cC\cD.{4}|PK\cA\cB.{6})\cH\0/gs;
  return Buffer.from(zip.toString("latin1").replace(method, "$1\t\0"), "latin1");
}

const stored = fixturesIn("archives").map((url) => readFileSync(url));
const seeds = [...stored, asDeflate64(stored[0] as Buffer)];
const original = await readAll((handlers) => readGames(seeds[0] ?? "", handlers));
const originalGames = original.games.map(formatGame);

export default {
  seeds,
  words: ["PK\x01\x02", "PK\x03\x04", "PK\x05\x06", "PK\x07\x08", "BZh9", "1AY&SY", "P*M\x18"],
  quickCases: 100,
  async run(input: Buffer, pick: Picker): Promise<void> {
    const { PATH } = process.env;
    // Without a path, zstd is decoded in this process.
    if (pick(4)) process.env.PATH = "";
    const source = pick(2) ? input : inChunks(input, pick);
    const { games, errors } = await readAll((handlers) => readGames(source, handlers)).finally(() =>
      Object.assign(process.env, { PATH }),
    );
    if (errors[0]) throw errors[0];
    if (!seeds.some((seed) => seed.subarray(0, 4).equals(input.subarray(0, 4)))) return;
    for (const game of games) assert(originalGames.includes(formatGame(game)));
  },
} satisfies FuzzTarget;

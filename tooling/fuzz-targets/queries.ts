// Queries in JSON. Whichever is accepted finds the same games, whether or not replay may stop early.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { parseJson } from "@plywise/core/internal/stored";
import { countGames, PlywiseError, type Query } from "@plywise/query";
import type { FuzzTarget } from "../fuzzing";

const GAMES = readFileSync(new URL("../docs/samples/games.pgn", import.meta.url));

const seeds: Query[] = [
  {
    or: [{ pieces: "Qh7 kg8" }, { material: "KRBPPPPPPKQRBNPPPP", heldFor: 1 }],
    eitherColor: true,
  },
  { fen: "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -", move: "Nf3", ply: { to: -2 } },
  {
    not: { somewhere: { lastMove: { role: ["king"], mate: true, to: "d2" } } },
    ending: "checkmate",
  },
  { and: [{ filter: { player: "Morphy" } }, { turn: "black", pieces: "Kc1" }] },
  { or: [{ opening: "Philidor defence" }, { opening: "A80-A99" }], fen: "8/8/8/8/8/8/8/K1k5 w" },
  {
    filter: {
      since: "1858-10",
      until: "1912.10.29",
      timeControl: ["blitz", "40/7200:1800+30", "90min+30s"],
      excludeEvent: "simul",
      tags: { ECO: "C*1" },
      result: "1-0",
      minRating: 1,
    },
  },
];

export default {
  seeds: seeds.map((query) => JSON.stringify(query)),
  words: ["not", "or", "somewhere", "eitherColor", "opening", "B20-B99", "O-O-O", "e8=Q#", "KvK"],
  isJson: true,
  quickCases: 50,
  async run(input: Buffer): Promise<void> {
    const query = parseJson(
      `${input}`,
      (fault) => new PlywiseError("malformed-json", fault),
    ) as Query;
    const counts = await countGames(GAMES, query, { by: "move" });
    assert.deepEqual(await countGames(GAMES, query, { by: "move", strict: true }), counts);
  },
} satisfies FuzzTarget;

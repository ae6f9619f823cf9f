// Five questions about a pile of games, each answered by one package through its public API.
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isPlywiseError } from "@plywise/core";
import { fromFiles, type PgnGame, readGames } from "@plywise/pgn/node";
import { say } from "./output";
import {
  howDoesAnEngineThink,
  howDoRandomGamesEnd,
  whatIsPerfectPlay,
  whatIsTheRarestMove,
  whoPlayedBest,
} from "./questions";

const FAMOUS_GAMES = fileURLToPath(new URL("../famous-games.pgn", import.meta.url));

/** Counting takes in every game. Searching is slow, so it stops here. */
const MOST_GAMES_SEARCHED = 40;

async function firstGames(paths: string[]): Promise<PgnGame[]> {
  const games: PgnGame[] = [];
  // The count has reported what is bad.
  for await (const game of readGames(fromFiles(paths), { onBadGame: () => {} })) {
    if (games.push(game) === MOST_GAMES_SEARCHED) break;
  }
  return games;
}

async function tour(paths: string[]): Promise<void> {
  await whatIsTheRarestMove(paths);
  const games = await firstGames(paths);
  await howDoRandomGamesEnd();
  await whatIsPerfectPlay(games);
  howDoesAnEngineThink(games);
  await whoPlayedBest(games);
  say("", "For the whole of each answer: npx plywise --help");
}

// npm runs this in the repository's root, but the user's paths start from where they stand.
const paths = process.argv
  .slice(2)
  .map((path) => relative(".", resolve(process.env.INIT_CWD ?? ".", path)) || ".");

process.stdout.on("error", () => process.exit());
try {
  await tour(paths.length > 0 ? paths : [FAMOUS_GAMES]);
} catch (error) {
  if (!isPlywiseError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

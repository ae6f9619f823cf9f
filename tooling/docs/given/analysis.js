import { analyse } from "@plywise/champion-metrics";
import { fromFiles, readGames } from "@plywise/pgn/node";

export const analysis = await analyse(readGames(fromFiles("games.pgn")), { depth: 2 });

import { analyse } from "@plywise/champion-metrics/node";
import { fromFiles, readGames } from "@plywise/pgn/node";
import { threadsStarted } from "./started-threads.js";

const options = { engine: "builtin", depth: 2, threads: 2 };
const { games } = await analyse(readGames(fromFiles("games.pgn")), options);
console.log(threadsStarted(), games.length); // true 2

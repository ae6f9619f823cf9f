import { mapGames } from "@plywise/pgn/node";
import { plies } from "./pgn-task.js";
import { threadsStarted } from "./started-threads.js";

const pgn = '[Event "?"]\n\n1. e4 e5 *\n\n'.repeat(10_000);
const { result } = await mapGames(plies, pgn, { threads: 2 });
console.log(threadsStarted(), result); // true 20000

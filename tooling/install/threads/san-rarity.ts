import { countNotations } from "@plywise/san-rarity/node";
import { threadsStarted } from "./started-threads.js";

const pgn = `[Event "?"]\n\n1. e4 {${"long ".repeat(2000)}} e5 *\n\n`.repeat(4000);
const { counts } = await countNotations(pgn, { threads: 2 });
console.log(threadsStarted(), counts.e5); // true 4000

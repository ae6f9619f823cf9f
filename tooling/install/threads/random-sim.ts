import { simulate } from "@plywise/random-sim/node";
import { threadsStarted } from "./started-threads.js";

const { games } = await simulate({ games: 20_000, threads: 2 });
console.log(threadsStarted(), games); // true 20000

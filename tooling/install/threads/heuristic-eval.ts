import { EngineThread } from "@plywise/heuristic-eval/node";
import { Position } from "@plywise/movegen";
import { threadsStarted } from "./started-threads.js";

const engine = new EngineThread();
const { best } = await engine.search(Position.fromFen("k7/8/1K6/8/8/8/8/7R w"), { plies: 2 });
await engine.close();
console.log(threadsStarted(), best); // true Rh8#

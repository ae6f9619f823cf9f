/**
 * All of `@plywise/heuristic-eval`, with an engine on a thread of its own and the UCI protocol.
 *
 * @packageDocumentation
 */
export * from "./index";
export { EngineThread, type ThreadSearchRequest } from "./node/engine-thread";
export { speakUci, type UciOptions } from "./node/uci";
export { loadWeights } from "./node/weights-file";

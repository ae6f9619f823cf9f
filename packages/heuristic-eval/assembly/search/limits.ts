import { shouldStop } from "./host";

/** A fraction of a millisecond. */
const NODES_PER_POLL = 1024;
/** Far more than the first ply needs in any position from a game. */
const FIRST_PLY_NODES = 50_000;

/** Moves that have been searched. As in other engines, null moves and second tries do not count. */
export let nodes: i64 = 0;
/** Once this is set, scores mean nothing and every caller returns. */
export let isStopped = false;

let nodeLimit: i64 = 0;
let nextPoll: i64 = 0;

/** No limit holds until `enforceLimits`, so that there is always a move to give. */
export function resetLimits(limit: i64): void {
  nodes = 0;
  isStopped = false;
  nodeLimit = limit;
  nextPoll = i64.MAX_VALUE;
}

/** The first ply cannot be stopped, so on a board full of queens it has to cut corners instead. */
export function isFirstPlyOverdue(): bool {
  return nextPoll === i64.MAX_VALUE && nodes > FIRST_PLY_NODES;
}

export function enforceLimits(): void {
  isStopped = nodes >= nodeLimit || shouldStop();
  nextPoll = min(nodes + NODES_PER_POLL, nodeLimit);
}

/** Counts a node, unless the search must stop. */
export function admitNode(): bool {
  if (nodes >= nextPoll && !isStopped) enforceLimits();
  if (isStopped) return false;
  nodes++;
  return true;
}

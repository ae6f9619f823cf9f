import { ENGINE_NAME, search } from "@plywise/heuristic-eval";
import { scoreOf } from "../score";
import type { Engine, EngineIteration, EngineRequest } from "./engine";

export const BUILT_IN: Pick<Engine, "name" | "options"> = {
  name: `${ENGINE_NAME} (built in)`,
  options: {},
};

export const BUILT_IN_DEPTH = 8;

/** Every search clears the table, which for a large one would take longer than the search. Scores depend on it. */
const HASH_MEGABYTES = 2;

/** It searches on the calling thread, and awaits `pause` between searches. */
export function builtInEngine(pause: () => Promise<void>): Engine {
  return {
    ...BUILT_IN,
    async search({ game, depth, candidates, only }: EngineRequest): Promise<EngineIteration[]> {
      await pause();
      const request = {
        plies: depth,
        candidates,
        moves: only && [only],
        hashMegabytes: HASH_MEGABYTES,
      };
      return search(game, { ...request, weights: "fitted" }).depths.map(
        ({ plies, candidates }) => ({
          depth: plies,
          lines: candidates.map((candidate) => ({
            move: candidate.san,
            score: scoreOf(candidate),
          })),
        }),
      );
    },
    close: async (): Promise<void> => {},
  };
}

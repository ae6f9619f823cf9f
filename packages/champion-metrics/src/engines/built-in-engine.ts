import { search } from "@plywise/heuristic-eval";
import { version } from "../../package.json";
import { scoreOf } from "../score";
import type { Engine, EngineIteration, EngineRequest } from "./engine";

/** The version is part of the name, because a release may change the scores. */
export const BUILT_IN: Pick<Engine, "name" | "options"> = {
  name: `Plywise ${version} (fitted weights)`,
  options: {},
};

export const BUILT_IN_DEPTH = 8;

/** Every search clears the table, which for a large one would take longer than the search. */
const HASH_MEGABYTES = 2;

/** It searches on the calling thread, and awaits `pause` between searches. */
export function builtInEngine(pause: () => Promise<void>): Engine {
  return {
    ...BUILT_IN,
    async search({ game, depth, lines, only }: EngineRequest): Promise<EngineIteration[]> {
      await pause();
      const request = {
        plies: depth,
        candidates: lines,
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

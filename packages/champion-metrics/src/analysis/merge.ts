import { invalidArgument } from "@plywise/core/internal";
import { type Analysis, checkAnalysis, checkSameSettings } from "./analysis";
import { GameSet } from "./game-set";

/**
 * Joins one or more analyses. A game that is in several counts once, with all that they know of it.
 *
 * @throws `settings-mismatch` unless all have the same source, engines and depths
 */
export function mergeAnalyses(analyses: readonly Analysis[]): Analysis {
  const [first] = Array.isArray(analyses) ? analyses.map(checkAnalysis) : [];
  if (!first) throw invalidArgument("analyses", "a list of one or more analyses", analyses);
  for (const [index, { settings }] of analyses.entries())
    checkSameSettings(`analysis ${index + 1}`, settings, first.settings);
  return { ...first, games: new GameSet(analyses.flatMap(({ games }) => games)).games };
}

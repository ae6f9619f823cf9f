import { type Ending, loadTables } from "@plywise/krk-tablebase/node";
import { untilInterrupted } from "../../long-run";
import { createProgressDisplay } from "../../progress-display";

/** Loads the tables of an ending, or none for two bare kings. */
export type TableLoader = (endings: readonly (Ending | undefined)[]) => Promise<void>;

async function loadWithProgress(
  endings: Ending[],
  cache: boolean,
  signal: AbortSignal,
): Promise<void> {
  const display = createProgressDisplay();
  const start = performance.now();
  try {
    await loadTables(endings, {
      cacheFolder: cache ? undefined : false,
      signal,
      onProgress({ done, total }) {
        const seconds = (performance.now() - start) / 1000;
        // Tables differ too much in size for an estimate of the time left.
        const pace = { seconds, perSecond: done / seconds, secondsLeft: null };
        display.show({ unit: "tables", done, total, ...pace });
      },
    });
  } finally {
    display.close();
  }
}

/** A loader that shows progress and heeds Ctrl-C, and costs nothing for an ending it has had. */
export function createTableLoader(cache: boolean): TableLoader {
  const loaded = new Set<Ending>();
  return async (endings) => {
    const missing = endings.filter((ending): ending is Ending => !!ending && !loaded.has(ending));
    if (missing.length === 0) return;
    await untilInterrupted(
      (signal) => loadWithProgress(missing, cache, signal),
      () => "Stopped.",
    );
    for (const ending of missing) loaded.add(ending);
  };
}

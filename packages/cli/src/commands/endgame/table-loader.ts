// The tables that the command asks, and building them with a word of warning, progress and Ctrl-C.
import { delimiter } from "node:path";
import { countSquares } from "@plywise/core";
import {
  cachedTables,
  type Ending,
  type GeneratedTables,
  syzygyFolder,
  syzygyTables,
  Tablebase,
} from "@plywise/krk-tablebase/node";
import type { Position } from "@plywise/movegen";
import { untilInterrupted } from "../../long-run";
import type { CommonFlags } from "../../options";
import { warn } from "../../output";
import { formatAmount, formatDuration, withProgress } from "../../progress-display";

export interface TableFlags extends CommonFlags {
  cache: boolean;
  syzygy?: string[];
}

const MOST_NAMED = 8;

export function menIn(position: Position): number {
  return countSquares(position.bitboard());
}

export class Tables {
  readonly tablebase: Tablebase;
  readonly generated: GeneratedTables;
  /** Of any of its sources. */
  readonly mostMen: number;
  readonly #isCached: boolean;
  readonly #loaded = new Set<Ending>();

  constructor({ cache, syzygy, threads }: TableFlags) {
    const folders = syzygy?.flatMap((list) => list.split(delimiter));
    this.#isCached = cache;
    this.generated = cachedTables({ cacheFolder: cache ? undefined : false, threads });
    const sources = [this.generated, ...(folders ? [syzygyTables(syzygyFolder(folders))] : [])];
    this.tablebase = new Tablebase<number | null>(sources);
    this.mostMen = Math.max(...sources.map(({ mostMen }) => mostMen));
  }

  /** Two bare kings have no ending. It costs nothing for one that it has had, unless that is `anew`. */
  async load(endings: readonly (Ending | undefined)[], anew: boolean = false): Promise<void> {
    if (anew) this.#loaded.clear();
    const missing = endings.filter(
      (ending): ending is Ending => !!ending && !this.#loaded.has(ending),
    );
    if (missing.length === 0) return;
    await this.#announce(missing);
    await untilInterrupted(
      (signal) =>
        withProgress((show) =>
          this.generated.load(missing, {
            signal,
            // Tables differ too much in size for the rate to foretell the time left.
            onProgress: (progress) => show({ ...progress, secondsLeft: null }),
          }),
        ),
      () => (this.#isCached ? "Stopped. The finished tables are kept." : "Stopped."),
    );
    for (const ending of missing) this.#loaded.add(ending);
  }

  async #announce(wanted: Ending[]): Promise<void> {
    const { endings, seconds, bytes } = await this.generated.estimate(wanted);
    if (endings.length === 0) return;
    const what =
      endings.length > MOST_NAMED ? `${endings.length} five-man endings` : endings.join(", ");
    const room = `${formatAmount(bytes, "bytes")} of ${this.#isCached ? "disk" : "memory"}`;
    warn(
      `plywise: building ${what}: about ${formatDuration(seconds)} of processor time, and ${room}`,
    );
  }
}

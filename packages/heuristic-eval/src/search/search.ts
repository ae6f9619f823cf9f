import type { Game, Position } from "@plywise/movegen";
import {
  DEFAULT_HASH_MEGABYTES,
  planOf,
  type Root,
  rootOf,
  type Settings,
  settingsOf,
} from "./plan";
import { Searcher } from "./searcher";
import type { EngineOptions, SearchOptions, SearchRequest, SearchResult } from "./types";

/**
 * What the engine calls itself. The number rises whenever a release changes what a search of fixed
 * depth finds, so results under one name can be mixed.
 */
export const ENGINE_NAME: string = "Plywise 1";

/** Kept between searches, since clearing one is far cheaper than starting one. */
let idle: Searcher | undefined;

export function searchFrom(root: Root, options: SearchOptions): SearchResult {
  const settings = settingsOf(options);
  const plan = planOf(root, options);
  const searcher = idle ?? new Searcher();
  // A callback may start another search, which must not get the same one.
  idle = undefined;
  searcher.reset(settings);
  const result = searcher.run(root, plan, options);
  // A kernel's memory never shrinks, so a large one is let go.
  if (settings.hashMegabytes <= DEFAULT_HASH_MEGABYTES) idle = searcher;
  return result;
}

/**
 * Finds the best moves, on the calling thread. Each call starts afresh, so a fixed depth gives the
 * same answer every time. Given a `Game`, it also knows which positions would repeat.
 *
 * @throws `malformed-move`, `illegal-move` or `ambiguous-move` for one of `moves`
 * @example
 * ```ts
 * const position = Position.fromFen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
 * const { best, mate, candidates } = search(position, { plies: 8, candidates: 2 });
 * console.log(best, mate, candidates.length); // Ra8# 1 2
 * ```
 */
export function search(start: Position | Game, options: SearchOptions = {}): SearchResult {
  return searchFrom(rootOf(start), options);
}

/**
 * A search that remembers. Playing a game with one engine is faster than with {@link search}, but
 * each answer depends on the searches before it.
 */
export class Engine {
  readonly #searcher = new Searcher();
  #settings: Settings;

  constructor(options: EngineOptions = {}) {
    this.#settings = settingsOf(options);
    this.reset();
  }

  /**
   * Like {@link search}.
   *
   * @throws `engine-busy` when it is called from one of its own callbacks
   */
  search(start: Position | Game, request: SearchRequest = {}): SearchResult {
    const root = rootOf(start);
    return this.#searcher.run(root, planOf(root, request), request);
  }

  /** Forgets all earlier searches, and changes the options that are given. */
  reset(options: EngineOptions = {}): void {
    const settings = settingsOf(options, this.#settings);
    this.#searcher.reset(settings);
    this.#settings = settings;
  }
}

import { PlywiseError } from "@plywise/core";
import { checkOptions } from "@plywise/core/internal/checks";
import type { GameInput } from "@plywise/movegen";
import { toGame } from "@plywise/movegen/internal/games";
import { gameOverIn } from "../evaluation/game-over";
import { builtInWeights, resolveWeights } from "../evaluation/weights";
import { Kernel } from "../kernel";
import { deepen } from "./deepen";
import { DEFAULT_HASH_MEGABYTES, ENGINE_OPTIONS, SEARCH_REQUEST } from "./options";
import { tablebaseAnswer } from "./tablebase";
import type { EngineOptions, SearchOptions, SearchRequest, SearchResult } from "./types";

/**
 * What the engine calls itself. The number rises whenever a release changes what a search of fixed
 * depth finds, so results under one name can be mixed.
 */
export const ENGINE_NAME: string = "Plywise 3";

const SEARCH_OPTIONS = { ...ENGINE_OPTIONS, ...SEARCH_REQUEST };

/** Kept between searches, since clearing one is far cheaper than starting one. */
let idle: Engine | undefined;

/**
 * Finds the best moves, on the calling thread. Each call starts afresh, so a fixed depth gives the
 * same answer every time. Given a game, it also knows which positions would repeat.
 *
 * @throws `malformed-move`, `illegal-move` or `ambiguous-move` for one of `moves`
 * @example
 * ```ts
 * const position = Position.fromFen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
 * const { best, mate, candidates } = search(position, { plies: 8, candidates: 2 });
 * console.log(best, mate, candidates.length); // Ra8# 1 2
 * ```
 */
export function search(game: GameInput, options: SearchOptions = {}): SearchResult {
  const {
    weights = "fitted",
    hashMegabytes = DEFAULT_HASH_MEGABYTES,
    ...request
  } = checkOptions(options, SEARCH_OPTIONS);
  idle?.reset({ weights, hashMegabytes });
  const engine = idle ?? new Engine({ weights, hashMegabytes });
  // A callback may start another search, which must not get the same one.
  idle = undefined;
  const result = engine.search(game, request);
  // A kernel's memory never shrinks, so a large one is let go.
  if (hashMegabytes <= DEFAULT_HASH_MEGABYTES) idle = engine;
  return result;
}

const kernels = new WeakMap<Engine, Kernel>();

/** For the threads that search together. */
export function kernelOf(engine: Engine): Kernel {
  return kernels.get(engine) as Kernel;
}

export function engineBusy(): PlywiseError {
  return new PlywiseError("engine-busy", "this engine is still searching; use a second one");
}

/**
 * A search that remembers. Playing a game with one engine is faster than with {@link search}, but
 * each answer depends on the searches before it.
 */
export class Engine {
  readonly #kernel = new Kernel();
  #weights = builtInWeights("fitted");
  #hashMegabytes = DEFAULT_HASH_MEGABYTES;

  constructor(options: EngineOptions = {}) {
    kernels.set(this, this.#kernel);
    this.reset(options);
  }

  /**
   * Like {@link search}.
   *
   * @throws `engine-busy` when it is called from one of its own callbacks
   */
  search(input: GameInput, request: SearchRequest = {}): SearchResult {
    checkOptions(request, SEARCH_REQUEST);
    if (this.#kernel.host) throw engineBusy();
    const game = toGame(input);
    this.#kernel.load(game.position, this.#weights);
    const answer = tablebaseAnswer(game, request) ?? deepen(this.#kernel, game, request);
    return { outcome: gameOverIn(game), weights: this.#weights.name, ...answer };
  }

  /** Forgets all earlier searches, and changes the options that are given. */
  reset(options: EngineOptions = {}): void {
    const { hashMegabytes = this.#hashMegabytes } = checkOptions(options, ENGINE_OPTIONS);
    const weights = resolveWeights(options.weights ?? this.#weights);
    const { host, calls } = this.#kernel;
    if (host) throw engineBusy();
    if (!calls.resizeTable(hashMegabytes))
      throw new PlywiseError(
        "out-of-memory",
        `there is no room for a table of ${hashMegabytes} MB`,
      );
    calls.forgetSearches();
    this.#weights = weights;
    this.#hashMegabytes = hashMegabytes;
  }
}

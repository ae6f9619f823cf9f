import { PlywiseError } from "@plywise/core";
import {
  checkInteger,
  checkObject,
  checkSignal,
  invalidArgument,
  quote,
  stopIfAborted,
} from "@plywise/core/internal";
import { Game, type MoveInput, type Position } from "@plywise/movegen";
import { checkPosition } from "@plywise/movegen/internal";
import * as v from "valibot";
import { byName, finiteNumber, validate } from "../validation";
import { parseInfo, positionCommand, type UciInfo } from "./uci-messages";
import { UciProcess } from "./uci-process";

/** Values for an engine's options, by name: `{ Hash: 64 }`. */
export type UciOptions = Readonly<Record<string, string | number | boolean>>;

/** How to start an engine. */
export interface UciStartOptions {
  /** The program's arguments. No shell sees them. */
  readonly args?: readonly string[] | undefined;
  /** `OwnBook` is off and `UCI_AnalyseMode` on, unless these say otherwise. */
  readonly options?: UciOptions | undefined;
  /** The engine has hung when it reports nothing for this long. The default is 30 s. */
  readonly timeoutMilliseconds?: number | undefined;
}

/** What to search. At least one of `depth`, `nodes` and `milliseconds` must limit it. */
export interface UciSearchOptions {
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  readonly milliseconds?: number | undefined;
  /** How many of the best moves to score. The default is 1. */
  readonly candidates?: number | undefined;
  /** Search these moves alone. */
  readonly moves?: readonly MoveInput[] | undefined;
  /** Keep what the engine remembers of earlier searches. Without this, a fixed depth repeats. */
  readonly keepState?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** An engine's answer. */
export interface UciSearchResult {
  /** SAN, or `null` in checkmate and stalemate. */
  readonly best: string | null;
  /** Every line with a final score, in the order in which they came. */
  readonly infos: readonly UciInfo[];
}

const DEFAULT_TIMEOUT_MILLISECONDS = 30_000;
const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;
/** More than 256 lines at each of 255 depths. An engine that sends so many is in a loop. */
const MOST_INFOS = 100_000;

/** What the protocol has a program set for analysis, where the engine offers it. */
const ANALYSIS_OPTIONS: UciOptions = { OwnBook: false, UCI_AnalyseMode: true };

const oneLine = v.pipe(v.string(), v.regex(/^\P{Cc}*$/u, "it must be one line of text"));
const uciOptionsSchema = byName(v.union([oneLine, finiteNumber, v.boolean()]), oneLine);
const argument = v.pipe(v.string(), v.excludes("\0"));
const startSchema = v.object({
  path: v.pipe(argument, v.nonEmpty()),
  args: v.optional(v.array(argument), []),
  options: v.optional(uciOptionsSchema, {}),
});

function limitsOf({ depth, nodes, milliseconds }: UciSearchOptions): string[] {
  const limits = [
    depth === undefined ? [] : ["depth", checkInteger("depth", depth, 1, 255)],
    nodes === undefined ? [] : ["nodes", checkInteger("nodes", nodes, 1)],
    milliseconds === undefined
      ? []
      : ["movetime", checkInteger("milliseconds", milliseconds, 1, LONGEST_TIMER_MILLISECONDS)],
  ].flat();
  if (limits.length > 0) return limits.map(String);
  throw new PlywiseError("invalid-argument", "a search needs a depth, nodes or milliseconds");
}

/**
 * A chess engine in a process of its own. Searches run one after another. After an `engine-failure`
 * the process is gone: start another.
 *
 * @example
 * ```ts
 * const engine = await UciClient.start("stockfish");
 * const { best, infos } = await engine.search(Position.initial(), { depth: 12, candidates: 2 });
 * await engine.close();
 * ```
 */
export class UciClient {
  readonly #process: UciProcess;
  readonly #timeoutMilliseconds: number;
  /** The options that the engine offers, by their names in lower case. */
  readonly #offered = new Map<string, string>();
  readonly #values = new Map<string, string>([
    ["multipv", "1"],
    ["uci_chess960", "false"],
  ]);
  #name: string;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(path: string, args: readonly string[], timeoutMilliseconds: number) {
    this.#process = new UciProcess(path, args);
    this.#name = path;
    this.#timeoutMilliseconds = timeoutMilliseconds;
  }

  /**
   * Starts a program, given by its path or by its name on the PATH.
   *
   * @throws `engine-unavailable`, `engine-failure`, or `engine-unsupported` for an unknown option
   */
  static async start(program: string, startOptions: UciStartOptions = {}): Promise<UciClient> {
    const { timeoutMilliseconds = DEFAULT_TIMEOUT_MILLISECONDS } = checkObject(
      "options",
      startOptions,
    );
    const { path, args, options } = validate(
      startSchema,
      { ...startOptions, path: program },
      "the engine's set-up",
    );
    const client = new UciClient(
      path,
      args,
      checkInteger("timeoutMilliseconds", timeoutMilliseconds, 1, LONGEST_TIMER_MILLISECONDS),
    );
    try {
      await client.#process.ask(["uci"], timeoutMilliseconds, (line) => client.#hearGreeting(line));
      const offered = Object.entries(ANALYSIS_OPTIONS).filter(([name]) =>
        client.#offered.has(name.toLowerCase()),
      );
      for (const [name, value] of [...offered, ...Object.entries(options)])
        client.#setOption(name, value);
      await client.#untilReady();
      return client;
    } catch (error) {
      await client.close();
      throw error;
    }
  }

  /** What the engine calls itself, such as `Stockfish 15.1`. */
  get name(): string {
    return this.#name;
  }

  /** Whether the process has crashed, hung or been closed. */
  get hasEnded(): boolean {
    return this.#process.hasFailed;
  }

  /**
   * Searches a position, or a game's last position with its history.
   *
   * @throws `engine-failure`, `engine-unsupported`, `aborted`, or a move's error for one of `moves`
   */
  search(subject: Position | Game, options: UciSearchOptions): Promise<UciSearchResult> {
    const result = this.#queue.then(() => this.#search(subject, checkObject("options", options)));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Ends the process. */
  close(): Promise<void> {
    return this.#process.close();
  }

  #hearGreeting(line: string): "done" | undefined {
    const text = line.replace(/\s+/g, " ");
    this.#name = /^id name (.+)/.exec(text)?.[1] ?? this.#name;
    const option = /^option name (\P{Cc}+?) type\b/u.exec(text)?.[1];
    if (option) this.#offered.set(option.toLowerCase(), option);
    return line === "uciok" ? "done" : undefined;
  }

  #setOption(name: string, value: string | number | boolean): void {
    const key = name.toLowerCase();
    if (this.#values.get(key) === String(value)) return;
    const offered = this.#offered.get(key);
    if (!offered)
      throw new PlywiseError(
        "engine-unsupported",
        `${quote(this.#name)} has no option ${quote(name)}`,
      );
    this.#process.send(`setoption name ${offered} value ${value}`);
    this.#values.set(key, String(value));
  }

  #untilReady(): Promise<void> {
    return this.#process.ask(["isready"], this.#timeoutMilliseconds, (line) =>
      line === "readyok" ? "done" : undefined,
    );
  }

  async #search(subject: Position | Game, options: UciSearchOptions): Promise<UciSearchResult> {
    const { candidates = 1, moves, keepState, signal } = options;
    checkSignal("signal", signal);
    const game =
      typeof Object(subject).history === "function"
        ? (subject as Game)
        : new Game(checkPosition(subject as Position));
    const { position } = game;
    const chess960 = game.start.hasChess960Castling();
    if (moves !== undefined && !(Array.isArray(moves) && moves.length > 0)) {
      throw invalidArgument("moves", "a list of one or more moves", moves);
    }
    // An engine would ignore an illegal move here, and search them all.
    const only = moves && Array.from(moves, (move) => position.formatUci(move, { chess960 }));
    const go = ["go", ...limitsOf(options), ...(only ? ["searchmoves", ...only] : [])].join(" ");

    this.#setOption("MultiPV", checkInteger("candidates", candidates, 1, 256));
    this.#setOption("UCI_Chess960", chess960);
    if (!keepState) this.#process.send("ucinewgame");
    await this.#untilReady();

    const { answer, infos } = await this.#go([positionCommand(game, chess960), go], signal);
    if (position.countLegalMoves() === 0) return { best: null, infos };
    if (!position.isLegal(answer)) {
      throw this.#process.fail(`chose the illegal move ${quote(answer)} in ${position}`);
    }
    if (only && !only.includes(position.formatUci(answer, { chess960 }))) {
      throw new PlywiseError("engine-unsupported", `${quote(this.#name)} ignores searchmoves`);
    }
    return { best: position.formatSan(answer), infos };
  }

  async #go(
    commands: string[],
    signal: AbortSignal | undefined,
  ): Promise<{ answer: string; infos: UciInfo[] }> {
    const infos: UciInfo[] = [];
    let answer = "";
    const stop = (): void => this.#process.send("stop");
    signal?.addEventListener("abort", stop);
    try {
      if (!signal?.aborted) {
        await this.#process.ask(commands, this.#timeoutMilliseconds, (line) => {
          const info = parseInfo(line);
          if (info && infos.push(info) > MOST_INFOS) this.#process.fail("sends lines without end");
          const [command, first] = line.split(/\s+/, 2);
          if (command === "bestmove") {
            answer = first ?? "";
            return "done";
          }
          // Once it is told to stop, only its move will do.
          return command === "info" && first !== "string" && !signal?.aborted
            ? "progress"
            : undefined;
        });
      }
    } finally {
      signal?.removeEventListener("abort", stop);
    }
    stopIfAborted("the search", signal);
    return { answer, infos };
  }
}

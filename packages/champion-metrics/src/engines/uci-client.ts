import { PlywiseError } from "@plywise/core";
import { checkInteger, checkObject, invalidArgument, quote } from "@plywise/core/internal";
import { Game, type Move, type MoveInput, type Position } from "@plywise/movegen";
import * as v from "valibot";
import { validate } from "../validation";
import { parseInfo, positionCommand, type UciInfo } from "./uci-messages";
import { UciProcess } from "./uci-process";

/** Values for an engine's options, by name: `{ Hash: 64 }`. */
export type UciOptions = Readonly<Record<string, string | number | boolean>>;

/** How to start an engine. */
export interface UciStartOptions {
  /** The program's arguments. No shell sees them. */
  readonly args?: readonly string[] | undefined;
  readonly options?: UciOptions | undefined;
  /** The engine has hung when it reports nothing for this long. The default is 30 s. */
  readonly timeoutMs?: number | undefined;
}

/** What to search. At least one of `depth`, `nodes` and `timeMs` must limit it. */
export interface UciSearchOptions {
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  readonly timeMs?: number | undefined;
  /** How many of the best moves to score. The default is 1. */
  readonly lines?: number | undefined;
  /** Search these moves alone. */
  readonly moves?: readonly MoveInput[] | undefined;
  /** Keep what the engine remembers of earlier searches. Without this, a fixed depth repeats. */
  readonly keepState?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** An engine's answer. */
export interface UciSearchResult {
  /** `undefined` when the game is over. */
  readonly best: Move | undefined;
  /** Every line with a final score, in the order in which they came. */
  readonly infos: readonly UciInfo[];
}

const DEFAULT_TIMEOUT_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const oneLine = v.pipe(v.string(), v.regex(/^\P{Cc}*$/u, "it must be one line of text"));
export const uciOptionsSchema = v.record(oneLine, v.union([oneLine, v.number(), v.boolean()]));
const argument = v.pipe(v.string(), v.excludes("\0"));
const startSchema = v.object({
  path: v.pipe(argument, v.nonEmpty()),
  args: v.optional(v.array(argument), []),
  options: v.optional(uciOptionsSchema, {}),
});

function limitsOf({ depth, nodes, timeMs }: UciSearchOptions): string[] {
  const limits = [
    depth === undefined ? [] : ["depth", checkInteger("depth", depth, 1, 255)],
    nodes === undefined ? [] : ["nodes", checkInteger("nodes", nodes, 1)],
    timeMs === undefined ? [] : ["movetime", checkInteger("timeMs", timeMs, 1, LONGEST_TIMER_MS)],
  ].flat();
  if (limits.length > 0) return limits.map(String);
  throw new PlywiseError("invalid-argument", "a search needs a depth, nodes or timeMs");
}

/**
 * A chess engine in a process of its own. Searches run one after another. After an `engine-failure`
 * the process is gone: start another.
 *
 * @example
 * ```ts
 * const engine = await UciClient.start("stockfish");
 * const { best, infos } = await engine.search(Position.initial(), { depth: 12, lines: 2 });
 * await engine.close();
 * ```
 */
export class UciClient {
  readonly #process: UciProcess;
  readonly #timeoutMs: number;
  /** The options that the engine offers, by their names in lower case. */
  readonly #offered = new Map<string, string>();
  readonly #values = new Map<string, string>([
    ["multipv", "1"],
    ["uci_chess960", "false"],
  ]);
  #name: string;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(path: string, args: readonly string[], timeoutMs: number) {
    this.#process = new UciProcess(path, args);
    this.#name = path;
    this.#timeoutMs = timeoutMs;
  }

  /**
   * Starts a program, given by its path or by its name on the PATH.
   *
   * @throws `engine-unavailable`, `engine-failure`, or `engine-unsupported` for an unknown option
   */
  static async start(program: string, startOptions: UciStartOptions = {}): Promise<UciClient> {
    const { timeoutMs = DEFAULT_TIMEOUT_MS } = checkObject("options", startOptions);
    const { path, args, options } = validate(
      startSchema,
      { ...startOptions, path: program },
      "the engine's set-up",
    );
    const client = new UciClient(
      path,
      args,
      checkInteger("timeoutMs", timeoutMs, 1, LONGEST_TIMER_MS),
    );
    try {
      await client.#process.ask(["uci"], timeoutMs, (line) => client.#hearGreeting(line));
      for (const [name, value] of Object.entries(options)) client.#setOption(name, value);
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
    this.#name = /^id\s+name\s+(.+)/.exec(line)?.[1] ?? this.#name;
    const option = /^option\s+name\s+(.+?)\s+type\b/.exec(line)?.[1];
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
    return this.#process.ask(["isready"], this.#timeoutMs, (line) =>
      line === "readyok" ? "done" : undefined,
    );
  }

  async #search(subject: Position | Game, options: UciSearchOptions): Promise<UciSearchResult> {
    const { lines = 1, moves, keepState, signal } = options;
    const game =
      "history" in checkObject("a position", subject)
        ? (subject as Game)
        : new Game(subject as Position);
    const { position } = game;
    const chess960 = game.start.hasChess960Castling();
    if (moves !== undefined && !(Array.isArray(moves) && moves.length > 0)) {
      throw invalidArgument("moves", "a list of one or more moves", moves);
    }
    // An engine would ignore an illegal move here, and search them all.
    const only = moves?.map((move) => position.formatUci(move, { chess960 }));
    const go = ["go", ...limitsOf(options), ...(only ? ["searchmoves", ...only] : [])].join(" ");

    this.#setOption("MultiPV", checkInteger("lines", lines, 1, 256));
    this.#setOption("UCI_Chess960", chess960);
    if (!keepState) this.#process.send("ucinewgame");
    await this.#untilReady();

    const { answer, infos } = await this.#go([positionCommand(game, chess960), go], signal);
    if (position.countLegalMoves() === 0) return { best: undefined, infos };
    if (!position.isLegal(answer)) {
      throw this.#process.fail(
        "engine-failure",
        `chose the illegal move ${quote(answer)} in ${position}`,
      );
    }
    if (only && !only.includes(position.formatUci(answer, { chess960 }))) {
      throw new PlywiseError("engine-unsupported", `${quote(this.#name)} ignores searchmoves`);
    }
    return { best: position.findMove(answer), infos };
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
        await this.#process.ask(commands, this.#timeoutMs, (line) => {
          const info = parseInfo(line);
          if (info) infos.push(info);
          if (!line.startsWith("bestmove"))
            return /^info\s+(?!string)/.test(line) ? "progress" : undefined;
          answer = line.split(/\s+/)[1] ?? "";
          return "done";
        });
      }
    } finally {
      signal?.removeEventListener("abort", stop);
    }
    if (signal?.aborted)
      throw new PlywiseError("aborted", "the search was stopped", { cause: signal.reason });
    return { answer, infos };
  }
}

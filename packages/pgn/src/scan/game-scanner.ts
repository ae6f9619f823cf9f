// The JavaScript side of the one fast scan, for a kernel that stands on `assembly/scan.ts`.
import type { PlywiseError } from "@plywise/core";
import { guardKernel, type KernelBinary } from "@plywise/core/internal/kernel";
import type { Position } from "@plywise/movegen";
import { formatNotation } from "@plywise/movegen/internal/kernel";
import { MAX_GAME_BYTES } from "../../assembly/layout";
import type { GamePlace, PgnGame, PgnHeader } from "../game";
import { headerOf } from "../header";
import type { Exports } from "../kernel.generated";
import type { ReadingOptions } from "../options";
import { buildGame } from "../read";
import { Scanner } from "../scanner";
import type { ShardReader } from "../shards/shard-task";
import type { ShardPlace } from "../shards/stitch";
import type { ScanOptions } from "../tokenizer";
import { tagsOnDemand } from "./tags-on-demand";

/** What a kernel has after `export * from "@plywise/pgn/assembly/scan-exports"`. */
export interface ScanExports extends Exports {
  rereadGame(): void;
  plyCount(): number;
  plyNotation(ply: number): number;
  plyAddress(ply: number): number;
  packBoardBefore(ply: number): void;
}

/** Where a game is: its offsets in the file, and its number and line within its shard. */
export interface GameSpan {
  readonly start: number;
  readonly end: number;
  readonly game: number;
  readonly line?: number;
}

/**
 * In a game with no result, what follows can decide its last word, as `N` is a novelty or a knight,
 * and where it ends. The first amount is enough unless the next line is longer.
 */
const FOLLOWING_BYTES = [1024, MAX_GAME_BYTES];

/** All that it says is about the game in hand. */
export class GameScanner<Kernel extends ScanExports> extends Scanner<Kernel> {
  private readonly tagsInHand = tagsOnDemand(this);
  private knownHeader: PgnHeader | undefined;

  constructor(private readonly binary: KernelBinary) {
    super(binary);
  }

  override begin(options: ScanOptions): void {
    this.knownHeader = undefined;
    super.begin(options);
  }

  /** Takes each game of a shard in hand, and calls `visit`. */
  readerOf<Output>(
    visit: (reportBadGame: (error: PlywiseError) => void) => void,
    finish: () => Output,
  ): ShardReader<Output> {
    const readGames: ShardReader<Output>["readGames"] = (reportBadGame) =>
      guardKernel(this.binary, () => {
        for (; this.kernel.nextGame(); this.knownHeader = undefined) visit(reportBadGame);
      });
    return { scanner: this, readGames, finish };
  }

  /** Its tags are read only as they are asked for, so it must not be kept. */
  header(): PgnHeader {
    this.knownHeader ??= headerOf(this, this.text(), this.tagsInHand);
    return this.knownHeader;
  }

  span(): GameSpan {
    const { kernel } = this;
    const start = kernel.offsetAt(kernel.gameAddress());
    return { start, end: kernel.offsetAt(kernel.cursorAddress()), ...this.place() };
  }

  /** The position after so many plies, which have been played. */
  positionAt(ply: number): Position {
    this.kernel.packBoardBefore(ply);
    return this.position();
  }

  /** The move that has been played there, if the game goes on. */
  sanAt(ply: number): string | undefined {
    return ply < this.kernel.plyCount() ? formatNotation(this.kernel.plyNotation(ply)) : undefined;
  }

  /** That move as it is written, and where. */
  wordAt(ply: number): GamePlace & { token: string } {
    const { start, end } = this.tokenAt(this.kernel.plyAddress(ply));
    return { ...this.place(start), token: this.text().between(start, end) };
  }

  /** During a merge: takes in hand a game that the shard has read, and has reported on. */
  retake(span: GameSpan, shard: ShardPlace, reading: ReadingOptions): void {
    const { start, end, game, line = 1 } = span;
    const { language, encoding, keepLegal } = reading;
    const from = {
      offset: start,
      line: shard.from.line + line - 1,
      games: shard.from.games + game,
    };
    const onWarning = (warning: PlywiseError): void => {
      // The shard may have had no need to decode this game.
      if (warning.code === "assumed-encoding") shard.warn(warning.at({ line: span.line, game }));
    };
    const options = { language, encoding, keepLegal, file: shard.file, from, onWarning };
    for (const following of FOLLOWING_BYTES) {
      this.begin({ ...options, onBadGame() {} });
      const seenUpTo = Math.min(end + following, start + MAX_GAME_BYTES);
      for (const _ of this.feed(shard.bytesBetween(start, seenUpTo)));
      this.kernel.rereadGame();
      if (this.kernel.offsetAt(this.kernel.cursorAddress()) === end) return;
    }
  }

  /** Plays a game that is known to be good, and builds it whole. */
  game(): PgnGame {
    const text = this.text();
    this.knownHeader = headerOf(this, text);
    return buildGame(this, this.knownHeader, text, {}) as PgnGame;
  }
}

// Turns sightings into examples. Most sightings are not needed once earlier shards are merged, so
// shards only say where they are, and the few games that are wanted are read again here.
import { guardKernel, lazy } from "@plywise/core/internal/kernel";
import { formatNotation } from "@plywise/movegen/internal/kernel";
import type { ReadTagsOptions, Tags } from "@plywise/pgn";
import { known } from "@plywise/pgn/internal/filter";
import { GameScanner, type GameSpan, type ShardPlace } from "@plywise/pgn/internal/scan";
import { binary, type Exports } from "../kernel.generated";
import type { Example } from "./counts";

/** How the games were read and counted. */
export interface Reading extends Pick<ReadTagsOptions, "language" | "encoding"> {
  readonly asWritten: boolean;
}

/** Where web sites put a game's address. Lichess's studies have one for each chapter. */
const LINK_TAGS = ["Link", "ChapterURL", "Site"];
const WEB_ADDRESS = /^https?:\/\/\S+$/;

/** Tags may be very long, and there are thousands of examples. */
const LONGEST_TAG = 200;

const rereader = lazy(() => new GameScanner<Exports>(binary));

function shortened(value: string | undefined): string | null {
  if (value === undefined) return null;
  return value.length <= LONGEST_TAG ? value : [...value].slice(0, LONGEST_TAG).join("");
}

function describeGame(tags: Tags): Pick<Example, "white" | "black" | "date" | "link"> {
  const links = LINK_TAGS.map((name) => tags[name] ?? "");
  return {
    white: shortened(known(tags.White)),
    black: shortened(known(tags.Black)),
    date: shortened(known(tags.Date) ?? known(tags.UTCDate)),
    link: links.find((link) => link.length <= LONGEST_TAG && WEB_ADDRESS.test(link)) ?? null,
  };
}

/** The examples at some plies of a game that a shard has counted. */
export function examplesIn(
  span: GameSpan,
  plies: readonly number[],
  shard: ShardPlace,
  reading: Reading,
): Example[] {
  const place = { file: shard.file ?? null, game: shard.from.games + span.game };
  const scanner = rereader();
  const { kernel } = scanner;
  return guardKernel(binary, () => {
    // A game that was counted as written may be illegal, and then ends before its bad move.
    scanner.retake(span, shard, { ...reading, keepLegal: true });
    kernel.startGame();
    const game = describeGame(scanner.tags());
    const { turn, fullmoves } = scanner.positionAt(0);
    // Playing a ply replaces its written notation.
    const written = plies.map((ply) => kernel.writtenNotation(ply));
    kernel.playMainLine();
    return plies.map((ply, index) => {
      const sinceWhitesMove = ply + (turn === "white" ? 0 : 1);
      return {
        san: formatNotation(
          reading.asWritten ? (written[index] as number) : kernel.plyNotation(ply),
        ),
        ...game,
        ...place,
        moveNumber: fullmoves + Math.floor(sinceWhitesMove / 2),
        color: sinceWhitesMove % 2 === 0 ? "white" : "black",
        fen: ply <= kernel.plyCount() ? scanner.positionAt(ply).toFen() : null,
      };
    });
  });
}

import { gameFilter as headerFilter, type Tags } from "@plywise/pgn";
import * as v from "valibot";
import type { AnalysedGame } from "../analysis/analysis";
import { pointsOf, yearOf } from "../analysis/game-facts";
import { validate } from "../validation";

/** Which games count. By default, all. */
export interface GameSelection {
  /** The first date, as `1972`, `1972-07` or `1972.07.11`. All the days a game may be of must fit. */
  readonly since?: string | undefined;
  /** The last date, likewise. */
  readonly until?: string | undefined;
  /** Text that the `Event` tag must hold, in either case. */
  readonly event?: string | undefined;
  readonly draws?: "include" | "exclude" | undefined;
  /** Blitz, and with it bullet and rapid: by the time control, or else by the event's name. */
  readonly blitz?: "include" | "exclude" | undefined;
  /** Simultaneous, blindfold, odds, consultation and casual games, by the event's name. */
  readonly exhibitions?: "include" | "exclude" | undefined;
}

const choice = v.optional(v.picklist(["include", "exclude"]));
const filterSchema = v.object({
  since: v.optional(v.string()),
  until: v.optional(v.string()),
  event: v.optional(v.string()),
  draws: choice,
  blitz: choice,
  exhibitions: choice,
});

const FAST_EVENT =
  /blitz|bullet|rapid(?!s)|speed|lightning|armageddon|schnellschach|\b(titled tue|active|rap)\b|titled tuesday|\b[1-5]?\d ?('|min\b)|\bg\/[1-5]?\d\b/i;
const EXHIBITION =
  /\b(sim|simul|simultan\w*|exh|exhib\w*|blind|blindfold|odds|handicap|consult\w*|casual|offhand|training)\b/i;

/** FIDE's bound for standard play: an hour for 60 moves. */
const STANDARD_SECONDS = 3600;

function isFast({ tags }: AnalysedGame): boolean {
  const [, base, increment = 0] = /^(\d+)(?:\+(\d+))?$/.exec(tags.TimeControl ?? "") ?? [];
  if (base !== undefined) return Number(base) + 60 * Number(increment) < STANDARD_SECONDS;
  return FAST_EVENT.test(`${tags.Event} ${tags.EventType}`);
}

export function gameFilter(options: GameSelection): (game: AnalysedGame) => boolean {
  const { since, until, event, draws, blitz, exhibitions } = validate(
    filterSchema,
    options,
    "the filter",
  );
  const fitsDates = headerFilter({ since, until });
  const isOfDates = (tags: Tags): boolean =>
    fitsDates({ tags, result: "*", place: { line: 1, game: 1 } });
  return (game) =>
    // Old collections spell dates in many ways, from which only the year is sure.
    (isOfDates(game.tags) || isOfDates({ Date: String(yearOf(game)) })) &&
    (event === undefined || (game.tags.Event ?? "").toLowerCase().includes(event.toLowerCase())) &&
    (draws !== "exclude" || pointsOf(game, "white") !== 0.5) &&
    (blitz !== "exclude" || !isFast(game)) &&
    (exhibitions !== "exclude" || !EXHIBITION.test(`${game.tags.Event} ${game.tags.EventType}`));
}

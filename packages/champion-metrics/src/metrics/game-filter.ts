import * as v from "valibot";
import type { AnalysedGame } from "../analysis/analysis";
import { pointsOf, yearOf } from "../analysis/game-facts";
import { validate, wholeNumber } from "../validation";

/** Which games count. By default, all. */
export interface GameSelection {
  /** The first year. */
  readonly since?: number | undefined;
  /** The last year. */
  readonly until?: number | undefined;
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
  since: v.optional(wholeNumber),
  until: v.optional(wholeNumber),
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
  return (game) => {
    // A game with no year lies in no range of years.
    const year = yearOf(game) ?? Number.NaN;
    return (
      (since === undefined || year >= since) &&
      (until === undefined || year <= until) &&
      (event === undefined ||
        (game.tags.Event ?? "").toLowerCase().includes(event.toLowerCase())) &&
      (draws !== "exclude" || pointsOf(game, "white") !== 0.5) &&
      (blitz !== "exclude" || !isFast(game)) &&
      (exhibitions !== "exclude" || !EXHIBITION.test(`${game.tags.Event} ${game.tags.EventType}`))
    );
  };
}

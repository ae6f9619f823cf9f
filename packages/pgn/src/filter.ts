import {
  checkedOnUse,
  checkObject,
  checkOptions,
  checkString,
  integerFrom,
  invalidArgument,
  type OptionChecks,
  oneOf,
} from "@plywise/core/internal/checks";
import { daysOf, daysPlayed } from "./dates";
import type { GameFacts, GameResult, PgnHeader, Tags } from "./game";
import { findTag, parseOutcome, ratingOf, resultOfGame, textOf } from "./tags";
import { parseTimeControl, SPEEDS, secondsFor, timeControlOf } from "./time-control";

/** What a game must be like. All that is given must hold, and an unknown value fits nothing. */
export interface GameCriteria {
  /** Whole words of either player's name, in any order, whatever the capitals and accents. */
  readonly player?: string | undefined;
  /** Like `player`, for White alone. */
  readonly white?: string | undefined;
  /** Like `player`, for Black alone. */
  readonly black?: string | undefined;
  /** The first date, as `1972`, `1972-07` or `1972.07.11`. All the days a game may be of must fit. */
  readonly since?: string | undefined;
  /** The last date, likewise. */
  readonly until?: string | undefined;
  /** Both players have this rating or more. */
  readonly minRating?: number | undefined;
  /** Both players have this rating or less. */
  readonly maxRating?: number | undefined;
  readonly result?: GameResult | undefined;
  /** Values that tags must have, whatever the capitals. `*` stands for any text. */
  readonly tags?: Tags | undefined;
  /** Text that the `Event` tag must hold, whatever the capitals. */
  readonly event?: string | undefined;
  /** Text that the `Event` tag must not hold, whatever the capitals; or a list, of which it holds none. */
  readonly excludeEvent?: string | readonly string[] | undefined;
  /** Any of these: one of the {@link SPEEDS}, or seconds as in the `TimeControl` tag, such as `180+2`. */
  readonly timeControl?: string | readonly string[] | undefined;
  readonly draws?: "include" | "exclude" | undefined;
  /** Blitz, and with it bullet and rapid: by the time control, or else by the event's name. */
  readonly blitz?: "include" | "exclude" | undefined;
  /** Simultaneous, blindfold, odds, consultation and casual games, by the event's name. */
  readonly exhibitions?: "include" | "exclude" | undefined;
}

type Test = (game: GameFacts) => boolean;

const choice = oneOf(["include", "exclude"]);

export const CRITERIA: OptionChecks<GameCriteria> = {
  player: checkString,
  white: checkString,
  black: checkString,
  since: checkString,
  until: checkString,
  minRating: integerFrom(0),
  maxRating: integerFrom(0),
  result: checkString,
  tags: checkObject,
  event: checkString,
  excludeEvent: checkedOnUse,
  timeControl: checkedOnUse,
  draws: choice,
  blitz: choice,
  exhibitions: choice,
};

const FAST_EVENT =
  /blitz|bullet|rapid(?!s)|speed|lightning|armageddon|schnellschach|\b(titled tue|active|rap)\b|titled tuesday|\b[1-5]?\d ?('|min\b)|\bg\/[1-5]?\d\b/i;
const EXHIBITION =
  /\b(sim|simul|simultan\w*|exh|exhib\w*|blind|blindfold|odds|handicap|consult\w*|casual|offhand|training)\b/i;

/** FIDE's bound for standard play: an hour for 60 moves. */
const STANDARD_PLAY = { seconds: 3600, moves: 60 };

function eventOf({ tags }: GameFacts): string {
  return `${textOf(tags, "Event")} ${textOf(tags, "EventType")}`;
}

function isFast(game: GameFacts): boolean {
  const periods = timeControlOf(game)?.periods ?? [];
  if (periods.length === 0) return FAST_EVENT.test(eventOf(game));
  return secondsFor(STANDARD_PLAY.moves, periods) < STANDARD_PLAY.seconds;
}

function eventTest(text: string): Test {
  const wanted = text.toLowerCase();
  return ({ tags }) => textOf(tags, "Event").toLowerCase().includes(wanted);
}

function otherEventTest(text: string): Test {
  // Every event holds an empty text, so all games would be left out.
  if (!checkString("excludeEvent", text)) throw invalidArgument("excludeEvent", "some text", text);
  const isNamed = eventTest(text);
  return (game) => !isNamed(game);
}

function timeControlTest(choices: string | readonly string[]): Test {
  const wanted = [choices].flat().map((text) => {
    const word = checkString("timeControl", text).trim().toLowerCase();
    const meaning =
      SPEEDS.find((speed) => speed === word) ?? JSON.stringify(parseTimeControl(word));
    if (meaning) return meaning;
    throw invalidArgument("timeControl", `${SPEEDS.join(", ")} or seconds such as 180+2`, text);
  });
  return (game) => {
    const control = timeControlOf(game);
    return (
      !!control && (wanted.includes(control.speed) || wanted.includes(JSON.stringify(control)))
    );
  };
}

function dateTest(name: "since" | "until", date: string): Test {
  const bound = daysOf(date);
  if (!bound) throw invalidArgument(name, "a date such as 1972, 1972-07 or 1972-07-11", date);
  return ({ tags }) => {
    const days = daysPlayed(tags);
    return days !== undefined && (name === "since" ? days[0] >= bound[0] : days[1] <= bound[1]);
  };
}

/** A dash or an underscore does not part words: `al_fatih` is not the account `fatih`. */
function wordsOf(name: string): string[] {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "");
  return unaccented
    .toLowerCase()
    .split(/[\s,.()]+/)
    .filter(Boolean);
}

function playerTest(option: string, name: string, sides: readonly string[]): Test {
  const wanted = wordsOf(name);
  if (wanted.length === 0) throw invalidArgument(option, "a name", name);
  return ({ tags }) =>
    sides.some((side) => {
      const words = wordsOf(textOf(tags, side));
      return wanted.every((word) => words.includes(word));
    });
}

function ratingTest(least: number, most: number): Test {
  const fits = (rating: number = Number.NaN): boolean => rating >= least && rating <= most;
  return ({ tags }) => fits(ratingOf(tags, "WhiteElo")) && fits(ratingOf(tags, "BlackElo"));
}

function resultTest(wanted: string): Test {
  const outcome = wanted === "*" ? wanted : parseOutcome(wanted);
  if (!outcome) throw invalidArgument("result", "1-0, 0-1, 1/2-1/2 or *", wanted);
  return (game) => resultOfGame(game) === outcome;
}

/** Whether a text is these parts in order, with anything between them. */
function matchesParts(text: string, parts: readonly string[]): boolean {
  const [first = "", ...others] = parts;
  const last = others.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of others) {
    const found = at < 0 ? at : text.indexOf(part, at);
    at = found < 0 ? found : found + part.length;
  }
  return at >= 0 && text.slice(at).endsWith(last);
}

function tagTest(name: string, pattern: string): Test {
  const parts = checkString(`the tag ${name}`, pattern).toLowerCase().split("*");
  return ({ tags }) => {
    const value = findTag(tags, name);
    return value !== undefined && matchesParts(value.toLowerCase(), parts);
  };
}

/**
 * Criteria as a test of any game that has tags. The `filter` of {@link readGames} takes either.
 *
 * @example
 * ```ts
 * const filter = gameFilter({ player: "Fischer", since: "1970", tags: { ECO: "B*" } });
 * ```
 */
export function gameFilter(criteria: GameCriteria): (game: GameFacts) => boolean {
  const { player, white, black, since, until, minRating, maxRating, result, event, timeControl } =
    checkOptions(criteria, CRITERIA, "a filter");
  const tests = Object.entries(criteria.tags ?? {}).map(([name, value]) => tagTest(name, value));
  if (result !== undefined) tests.push(resultTest(result));
  if ((minRating ?? maxRating) !== undefined)
    tests.push(ratingTest(minRating ?? 0, maxRating ?? Infinity));
  if (since !== undefined) tests.push(dateTest("since", since));
  if (until !== undefined) tests.push(dateTest("until", until));
  if (player !== undefined) tests.push(playerTest("player", player, ["White", "Black"]));
  if (white !== undefined) tests.push(playerTest("white", white, ["White"]));
  if (black !== undefined) tests.push(playerTest("black", black, ["Black"]));
  if (event !== undefined) tests.push(eventTest(event));
  for (const text of [criteria.excludeEvent ?? []].flat()) tests.push(otherEventTest(text));
  if (timeControl !== undefined) tests.push(timeControlTest(timeControl));
  if (criteria.draws === "exclude") tests.push((game) => resultOfGame(game) !== "1/2-1/2");
  if (criteria.blitz === "exclude") tests.push((game) => !isFast(game));
  if (criteria.exhibitions === "exclude") tests.push((game) => !EXHIBITION.test(eventOf(game)));
  return (game) => {
    checkObject("a game's tags", checkObject("a game", game).tags);
    return tests.every((test) => test(game));
  };
}

/** A filter as data, or as a test of your own. */
export type GameFilter = GameCriteria | ((header: PgnHeader) => boolean);

export function testOf(filter: GameFilter): (header: PgnHeader) => boolean {
  return typeof filter === "function" ? filter : gameFilter(filter);
}

import { checkInteger, checkObject, checkString, invalidArgument } from "@plywise/core/internal";
import type { GameResult, PgnHeader, Tags } from "./game";
import { parseOutcome } from "./tags";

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
}

type Test = (header: PgnHeader) => boolean;

/** The first and last day that a date may mean, as numbers such as 19720711. */
type Days = readonly [first: number, last: number];

const WRITTEN_DATE = /^(\d{4})(?:[-./](\d\d?|\?\??)(?:[-./](\d\d?|\?\??))?)?$/;

function textOf(tags: Tags, name: string): string {
  return checkString("a tag's value", tags[name] ?? "");
}

function daysOf(date: string): Days | undefined {
  const [, year, month, day] = WRITTEN_DATE.exec(date.trim()) ?? [];
  if (year === undefined || Number(month) > 12 || Number(day) > 31) return undefined;
  const on = (anyMonth: number, anyDay: number): number =>
    Number(year) * 10_000 + (Number(month) || anyMonth) * 100 + (Number(day) || anyDay);
  return [on(1, 1), on(12, 31)];
}

function dateTest(name: "since" | "until", date: string): Test {
  const bound = daysOf(checkString(name, date));
  if (!bound) throw invalidArgument(name, "a date such as 1972, 1972-07 or 1972-07-11", date);
  return ({ tags }) => {
    const days = daysOf(textOf(tags, "Date")) ?? daysOf(textOf(tags, "UTCDate"));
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
  const wanted = wordsOf(checkString(option, name));
  if (wanted.length === 0) throw invalidArgument(option, "a name", name);
  return ({ tags }) =>
    sides.some((side) => {
      const words = wordsOf(textOf(tags, side));
      return wanted.every((word) => words.includes(word));
    });
}

function ratingTest(least: number, most: number): Test {
  const fits = (rating: number): boolean => rating > 0 && rating >= least && rating <= most;
  return ({ tags }) =>
    ["WhiteElo", "BlackElo"].every((name) => fits(Number.parseInt(textOf(tags, name), 10)));
}

function resultTest(wanted: string): Test {
  const outcome = wanted === "*" ? wanted : parseOutcome(checkString("result", wanted));
  if (!outcome) throw invalidArgument("result", "1-0, 0-1, 1/2-1/2 or *", wanted);
  return ({ result }) => result === outcome;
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
  const lowerName = name.toLowerCase();
  return ({ tags }) => {
    const key = Object.hasOwn(tags, name)
      ? name
      : Object.keys(tags).find((key) => key.toLowerCase() === lowerName);
    return key !== undefined && matchesParts(textOf(tags, key).toLowerCase(), parts);
  };
}

/**
 * A test of games by their tags, for the `filter` option of {@link readGames}.
 *
 * @example
 * ```ts
 * const filter = gameFilter({ player: "Fischer", since: "1970", tags: { ECO: "B*" } });
 * ```
 */
export function gameFilter(criteria: GameCriteria): (header: PgnHeader) => boolean {
  const {
    player,
    white,
    black,
    since,
    until,
    minRating,
    maxRating,
    result,
    tags = {},
  } = checkObject("criteria", criteria);
  const tests = Object.entries(checkObject("tags", tags)).map(([name, value]) =>
    tagTest(name, value),
  );
  if (result !== undefined) tests.push(resultTest(result));
  if (minRating !== undefined)
    tests.push(ratingTest(checkInteger("minRating", minRating, 0), Infinity));
  if (maxRating !== undefined) tests.push(ratingTest(0, checkInteger("maxRating", maxRating, 0)));
  if (since !== undefined) tests.push(dateTest("since", since));
  if (until !== undefined) tests.push(dateTest("until", until));
  if (player !== undefined) tests.push(playerTest("player", player, ["White", "Black"]));
  if (white !== undefined) tests.push(playerTest("white", white, ["White"]));
  if (black !== undefined) tests.push(playerTest("black", black, ["Black"]));
  return (header) => {
    checkObject("a game's tags", checkObject("a game", header).tags);
    return tests.every((test) => test(header));
  };
}

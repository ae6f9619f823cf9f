import { checkString } from "@plywise/core/internal/checks";
import {
  TAG_NAME_END,
  TAG_NAME_START,
  TAG_VALUE_END,
  TAG_VALUE_START,
  TAG_WORDS,
} from "../assembly/layout";
import type { GameFacts, GameResult, Tags } from "./game";
import { detached, type GameText } from "./game-text";

/** The seven tags that every exported game has, in their order, with their values when unknown. */
export const ROSTER: Tags = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*",
};

const OTHER_KNOWN_NAMES = ["FEN", "SetUp", "Variant", "WhiteElo", "BlackElo", "ECO", "TimeControl"];

/** `[white "x"]` is the `White` tag. */
const USUAL_SPELLINGS = new Map(
  [...Object.keys(ROSTER), ...OTHER_KNOWN_NAMES].map((name) => [name.toLowerCase(), name]),
);

const RESULT_SPELLINGS: readonly (readonly [RegExp, GameResult])[] = [
  [/^1[-:]0$/, "1-0"],
  [/^0[-:]1$/, "0-1"],
  [/^(1\/2|½|0[.,]5)([-:](1\/2|½|0[.,]5))?$/, "1/2-1/2"],
];

const ESCAPE_OR_BREAK = /[\\\r\n]/;
const NOT_IN_A_NAME = /[^\w.\-\u00a1-\uffff]|[\s“”„«»‘’]/g;

/** A wrong encoding can put any character into a tag's name, even one that would end it. */
export function writableName(name: string): string {
  return name.replace(NOT_IN_A_NAME, "_");
}

/** The outcome that a `Result` tag names in any spelling, if it names one. */
export function parseOutcome(text: string): GameResult | undefined {
  if (text === "1-0" || text === "0-1" || text === "1/2-1/2") return text;
  const plain = text.replace(/[\s\p{Cc}]/gu, "").replace(/[\p{Pd}−]/gu, "-");
  return RESULT_SPELLINGS.find(([spelling]) => spelling.test(plain))?.[1];
}

/** Whether a `Result` tag says anything: an outcome, or a forfeit or the like. */
export function namesResult(text: string | undefined): text is string {
  return /[^\s*?]/.test(text ?? "");
}

export function textOf(tags: Tags, name: string): string {
  return checkString("a tag's value", tags[name] ?? "");
}

/** The value of the tag that a user names, whatever the capitals. */
export function findTag(tags: Tags, name: string): string | undefined {
  const key = Object.hasOwn(tags, name)
    ? name
    : Object.keys(tags).find((key) => key.toLowerCase() === name.toLowerCase());
  return key === undefined ? undefined : textOf(tags, key);
}

/** A tag's value, unless it is missing or says that there is none, as `?`, `-` and `????.??.??` do. */
export function known(value: string = ""): string | undefined {
  return /^[-?.\s]*$/.test(value) ? undefined : value;
}

/** Files write 0, `?` or nothing for a player who has none. No rating has five digits. */
export function ratingOf(tags: Tags, name: "WhiteElo" | "BlackElo"): number | undefined {
  const rating = Number.parseInt(textOf(tags, name), 10);
  return rating > 0 && rating < 10_000 ? rating : undefined;
}

export function resultOfGame({ tags, result }: GameFacts): GameResult {
  return result ?? parseOutcome(textOf(tags, "Result")) ?? "*";
}

/** The value of the tag that begins at the word `tag` of a kernel's memory. */
export function tagValue(words: Int32Array, tag: number, text: Pick<GameText, "between">): string {
  const value = text.between(
    words[tag + TAG_VALUE_START] as number,
    words[tag + TAG_VALUE_END] as number,
  );
  if (!ESCAPE_OR_BREAK.test(value)) return detached(value);
  const lines = value.replace(/\\(["\\])/g, "$1").split(/[\r\n]+/);
  return detached(lines.length > 1 ? lines.map((line) => line.trim()).join(" ") : lines.join(""));
}

/** The names of the last game's tags: the next tends to repeat them, and they are keys already. */
const recentNames: string[] = [];

function tagName(written: string, index: number): string {
  if (recentNames[index] !== written) {
    recentNames[index] =
      USUAL_SPELLINGS.get(written.toLowerCase()) ?? detached(writableName(written));
  }
  return recentNames[index] as string;
}

/** The `count` tags that begin at the word `first` of a kernel's memory. */
export function buildTags(words: Int32Array, first: number, count: number, text: GameText): Tags {
  const tags: Record<string, string> = {};
  if (count === 0) return tags;
  const last = first + (count - 1) * TAG_WORDS;
  text.prepare(words[first + TAG_NAME_START] as number, words[last + TAG_VALUE_END] as number);
  for (let index = 0, tag = first; index < count; index++, tag += TAG_WORDS) {
    const start = words[tag + TAG_NAME_START] as number;
    const name = tagName(text.between(start, words[tag + TAG_NAME_END] as number), index);
    const value = tagValue(words, tag, text);
    if (name !== "__proto__") tags[name] = value;
    else
      Object.defineProperty(tags, name, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
  if (tags.Result !== undefined) tags.Result = parseOutcome(tags.Result) ?? tags.Result;
  return tags;
}

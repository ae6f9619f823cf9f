import { isPlywiseError } from "@plywise/core";
import { matchesQuery, type NotationQuery } from "@plywise/san-rarity";
import { InvalidArgumentError } from "commander";

const WORDS = new Map<string, boolean | null>([
  ["yes", true],
  ["true", true],
  ["no", false],
  ["false", false],
  ["none", null],
]);

function parseValue(trait: string, word: string): unknown {
  if (trait === "disambiguation") return word;
  if (trait === "fromRank" && /^\d$/.test(word)) return Number(word);
  return WORDS.has(word) ? WORDS.get(word) : word;
}

/** Reads `role=knight/bishop,capture,mate=no`. A trait without a value means yes. */
export function parseQuery(text: string): NotationQuery {
  const query = new Map<string, unknown[]>();
  for (const condition of text.trim().split(/[\s,]+/)) {
    const [trait = "", ...value] = condition.split("=");
    const words = value.length > 0 ? value.join("=").split("/") : ["yes"];
    query.set(trait, [
      ...(query.get(trait) ?? []),
      ...words.map((word) => parseValue(trait, word)),
    ]);
  }
  try {
    // Any notation will do: it is the query that gets checked.
    matchesQuery("e4", Object.fromEntries(query));
  } catch (error) {
    throw isPlywiseError(error) ? new InvalidArgumentError(`In it, ${error.reason}.`) : error;
  }
  return Object.fromEntries(query);
}

import { PlywiseError } from "@plywise/core";
import { quote } from "@plywise/core/internal";
import * as v from "valibot";
import { isWellFormed } from "./classify";
import { byFrequency, COUNTS_FORMAT, EVENTS, type RarityCounts, sum } from "./counts";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const notation = v.pipe(v.string(), v.check<string, string>(isWellFormed, "not well-formed SAN"));
const table = v.record(notation, count);
const tag = v.nullable(v.string());

const example = v.object({
  san: notation,
  white: tag,
  black: tag,
  date: tag,
  link: tag,
  file: tag,
  game: count,
  moveNumber: count,
  color: v.picklist(["white", "black"]),
  fen: tag,
});

export const countsSchema: v.GenericSchema<unknown, RarityCounts> = v.object({
  format: v.literal(COUNTS_FORMAT),
  method: v.picklist(["replayed", "as-written", "mixed"]),
  games: count,
  moves: count,
  skipped: count,
  setups: count,
  filtered: count,
  counts: table,
  events: v.nullable(v.object(v.entriesFromList(EVENTS, count))),
  examples: v.record(v.union([v.picklist(EVENTS), notation]), v.array(example)),
});

/** The layout in which Paralogical published the counts. */
const studySchema: v.GenericSchema<unknown, RarityCounts> = v.pipe(
  v.object({ totalGames: count, totalMoves: count, moves: table }),
  v.transform(
    ({ totalGames, totalMoves, moves }): RarityCounts => ({
      format: COUNTS_FORMAT,
      method: "as-written",
      games: totalGames,
      moves: totalMoves,
      skipped: 0,
      setups: 0,
      filtered: 0,
      counts: moves,
      events: null,
      examples: {},
    }),
  ),
);

function malformed(reason: string): PlywiseError {
  return new PlywiseError("malformed-counts", `not saved counts: ${reason}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw malformed(`it is not JSON (${(error as SyntaxError).message})`);
  }
}

function schemaFor(data: unknown): v.GenericSchema<unknown, RarityCounts> {
  if (typeof data !== "object" || data === null) throw malformed(`it is ${quote(data)}`);
  if ("totalGames" in data) return studySchema;
  if ("format" in data && typeof data.format === "number" && data.format > COUNTS_FORMAT) {
    throw new PlywiseError(
      "unsupported-format",
      `these counts have format ${data.format}, which needs a newer version of Plywise`,
    );
  }
  return countsSchema;
}

/**
 * Reads saved counts, as JSON text or parsed: ours, or a table in Paralogical's layout.
 *
 * @throws `malformed-counts` or `unsupported-format`
 */
export function parseCounts(json: unknown): RarityCounts {
  const data = typeof json === "string" ? parseJson(json) : json;
  const { success, output, issues } = v.safeParse(schemaFor(data), data, { abortEarly: true });
  if (!success) throw malformed(`at ${quote(v.getDotPath(issues[0]))}: ${issues[0].message}`);
  const played = Object.entries(output.counts).filter(([, times]) => times > 0);
  const total = sum(played.map(([, times]) => times));
  if (total !== output.moves) {
    throw malformed(`its notations add up to ${total} moves, but its total is ${output.moves}`);
  }
  return { ...output, counts: byFrequency(played) };
}

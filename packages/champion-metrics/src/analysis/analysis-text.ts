// An analysis as JSON Lines: a header, then a line per game. A game may come again with more
// searched, so a file is only ever appended to.
import { PlywiseError } from "@plywise/core";
import { quote } from "@plywise/core/internal";
import { validate } from "../validation";
import { ANALYSIS_FORMAT, type AnalysedGame, type AnalysisSettings } from "./analysis";
import { gameSchema, settingsSchema } from "./schemas";

const KIND = "plywise-analysis";

/** How every header begins. */
export const HEADER_START = `{"kind":"${KIND}"`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function formatHeader(settings: AnalysisSettings): string {
  return `${JSON.stringify({ kind: KIND, format: ANALYSIS_FORMAT, settings })}\n`;
}

export function formatGameLine(game: AnalysedGame): string {
  return `${JSON.stringify(game)}\n`;
}

export function parseHeader(text: string, file: string): AnalysisSettings {
  const { kind, format, settings } = (parseJson(text.trim()) ?? {}) as Record<string, unknown>;
  if (kind !== KIND)
    throw new PlywiseError("malformed-analysis", "this is not a Plywise analysis", {
      place: { file },
    });
  if (format !== ANALYSIS_FORMAT) {
    const reason = `the analysis has format ${quote(format)}, and this version reads ${ANALYSIS_FORMAT}; upgrade Plywise`;
    throw new PlywiseError("unsupported-format", reason, { place: { file } });
  }
  return validate(settingsSchema, settings, "the header", "malformed-analysis", { file, line: 1 });
}

export function parseGameLine(text: string, file: string, line: number): AnalysedGame {
  const data = parseJson(text);
  if (data !== undefined)
    return validate(gameSchema, data, "the game", "malformed-analysis", { file, line });
  const reason = "this line is damaged; delete it, and its game is searched again";
  throw new PlywiseError("malformed-analysis", reason, { place: { file, line } });
}

/** Whether a last line without its line end is whole, as an editor may leave it, or was cut off. */
export function isWholeLine(text: string): boolean {
  return parseJson(text) !== undefined;
}

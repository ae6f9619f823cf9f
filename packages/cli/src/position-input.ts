import { isPlywiseError, PlywiseError } from "@plywise/core";
import { type Position, parseEpd, parseEpdLines } from "@plywise/movegen";
import { EXIT_FAILURE } from "./exit-codes";
import { printJson, warn } from "./output";
import { inputName, readLines } from "./text-input";

/** The position in a `<fen...>` argument, which is variadic so that a FEN needs no quotes. */
export function positionFrom(words: string[]): Position {
  return parseEpd(words.join(" ")).position;
}

/**
 * Answers for the position in a `<fen...>` argument, or for each line of standard input after `-`.
 * A line that fails is reported and fails the run, but the others are still answered. With `json`
 * it gets an `{error, code}` line, so that answers stay in step with questions.
 */
export async function forEachPosition(
  words: string[],
  { json }: { json?: boolean },
  answer: (position: Position) => Promise<void>,
): Promise<void> {
  if (words.join(" ") !== "-") return answer(positionFrom(words));
  const file = inputName("-");
  let isEmpty = true;
  for await (const { text, line } of readLines("-")) {
    try {
      const [epd] = parseEpdLines(text);
      if (!epd) continue;
      await answer(epd.position);
    } catch (error) {
      if (!isPlywiseError(error) || error.code === "aborted") throw error;
      warn(error.at({ file, line }).message);
      if (json) await printJson({ error: error.reason, code: error.code });
      process.exitCode = EXIT_FAILURE;
    }
    isEmpty = false;
  }
  if (isEmpty)
    throw new PlywiseError("no-positions", "no positions; give a FEN a line", { place: { file } });
}

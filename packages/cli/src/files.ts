// The small files that flags name.
import { writeFile } from "node:fs/promises";
import { PlywiseError } from "@plywise/core";
import { printable } from "@plywise/core/internal";
import { inputName, readText, systemReason } from "./text-input";

/** The value in a JSON file, or on standard input for `-`. */
export async function readJson(path: string): Promise<unknown> {
  const text = await readText(path);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { message } = cause as SyntaxError;
    const offset = /at position (\d+)/.exec(message)?.[1];
    const line =
      offset === undefined ? undefined : text.slice(0, Number(offset)).split("\n").length;
    const place = { file: inputName(path), line };
    throw new PlywiseError("malformed-json", `this is not JSON: ${printable(message)}`, {
      place,
      cause,
    });
  }
}

export async function writeTextFile(file: string, text: string | Iterable<string>): Promise<void> {
  try {
    await writeFile(file, text);
  } catch (cause) {
    throw new PlywiseError("unwritable-file", `cannot be written: ${systemReason(cause)}`, {
      place: { file },
      cause,
    });
  }
}

// Imports the modules that its arguments name, in order, and saves in `outputs.json` what they
// recorded and what they threw. Plain JavaScript, because a loader would cost more than most of them.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { formatWithOptions } from "node:util";

const IN_FULL = { depth: null, maxArrayLength: null };

/** @type {Record<string, string>} */
const recorded = {};
/** @type {Record<string, string>} */
const thrown = {};

/** @type {(place: string) => (...values: unknown[]) => void} */
const recordOutput =
  (place) =>
  (...values) => {
    recorded[place] = `${recorded[place] ?? ""}${formatWithOptions(IN_FULL, ...values)}\n`;
  };
Object.assign(globalThis, { recordOutput });

for (const file of process.argv.splice(2)) {
  await import(pathToFileURL(file).href).catch((error) => {
    thrown[file] = String(error);
  });
}
// At the exit, so that an example which leaves a thread or a timer behind is found out.
process.on("exit", () => writeFileSync("outputs.json", JSON.stringify({ recorded, thrown })));

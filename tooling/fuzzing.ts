// A mutation fuzzer. A case depends on its number alone, so any failure can be run again.
import assert from "node:assert";
import { readdirSync } from "node:fs";
import { type Material, mutateBytes, mutateJson, oneOf } from "./mutations";
import { isOwnError } from "./own-error";
import { type Picker, seededPicker } from "./random-games";

/** The default export of each file in `fuzz-targets/`. */
export interface FuzzTarget {
  /** Inputs to mutate. */
  readonly seeds: readonly (string | Uint8Array)[];
  /** Words of the format, which mutations put in. */
  readonly words?: readonly string[];
  /** The seeds are JSON, and most mutations keep them so. */
  readonly isJson?: boolean;
  /** How many cases the tests run: about a second's worth. */
  readonly quickCases: number;
  /**
   * Uses an input as a program would. It may return or throw our own error; anything else, such as
   * a failed `node:assert`, is a fault. `pick` is for choosing options.
   */
  run(input: Buffer, pick: Picker): unknown;
}

export interface FuzzResult {
  readonly outcome: "accepted" | "refused" | "fault";
  readonly input: Buffer;
  readonly error?: unknown;
}

/** `JSON.stringify` would turn such a number into `null`. */
export function assertFinite(result: unknown): void {
  JSON.stringify(result, (key, value) => {
    assert(typeof value !== "number" || Number.isFinite(value), `${key} is ${value}`);
    return value;
  });
}

const TARGETS = new URL("fuzz-targets/", import.meta.url);

export function fuzzTargetNames(): string[] {
  return readdirSync(TARGETS).map((file) => file.replace(/\.ts$/, ""));
}

function mutant(material: Material, isJson: boolean): Buffer {
  const { pick, seeds } = material;
  let input = oneOf(pick, seeds);
  const staysJson = isJson && pick(8) > 0;
  for (let rounds = 1 + pick(2 ** pick(4)); rounds > 0; rounds--) {
    input = staysJson
      ? Buffer.from(JSON.stringify(mutateJson(material, JSON.parse(input.toString()))))
      : mutateBytes(material, input);
  }
  return input;
}

export interface Fuzzer {
  readonly quickCases: number;
  runCase(number: number): Promise<FuzzResult>;
}

export async function loadFuzzer(name: string): Promise<Fuzzer> {
  const target: FuzzTarget = (await import(new URL(`${name}.ts`, TARGETS).href)).default;
  const { words = [], isJson = false, quickCases } = target;
  const seeds = target.seeds.map((seed) => Buffer.from(seed));
  return {
    quickCases,
    async runCase(number: number): Promise<FuzzResult> {
      const pick = seededPicker(number);
      const input = mutant({ pick, seeds, words }, isJson);
      try {
        await target.run(Buffer.from(input), pick);
        return { outcome: "accepted", input };
      } catch (error) {
        return { outcome: isOwnError(error) ? "refused" : "fault", input, error };
      }
    },
  };
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardData } from "../../fixtures/jobs.js";
import { decode, encode } from "./codec";

const copyOf = (data) => decode(encode(data));

test("any plain data comes back as structuredClone gives it", () => {
  const data = fc.anything({
    key: fc.oneof(fc.string(), fc.constantFrom("$", "__proto__", "toJSON", "1", "0")),
    stringUnit: "binary",
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
  });
  fc.assert(
    fc.property(data, (value) => void expect(copyOf(value)).toEqual(structuredClone(value))),
    { seed: 1, numRuns: 300 },
  );
  expect(copyOf(awkwardData())).toStrictEqual(awkwardData());
});

test("an object that comes twice stays one, even inside itself", () => {
  const best = { $: [1] };
  const state = { seen: new Map([[best, new Set([best.$])]]), best };
  state.self = state;
  const copy = copyOf(state);
  expect(copy.self).toBe(copy);
  expect(copy.seen.get(copy.best).has(copy.best.$)).toBe(true);
});

test("errors, patterns and windows on a buffer keep what they say", () => {
  const { buffer } = Uint8Array.of(1, 2, 3);
  const [error, ...others] = copyOf([new RangeError("far"), /a/gi, Buffer.from(buffer, 1), buffer]);
  expect(String(error)).toBe("RangeError: far");
  expect(others).toStrictEqual([/a/gi, Uint8Array.of(2, 3), buffer]);
});

test.each([() => 1, Symbol("s"), new WeakMap()])("what cannot be kept is refused: %#", (value) => {
  expect(() => encode({ value })).toThrow("is not plain data");
});

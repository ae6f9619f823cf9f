import { expect, test } from "vitest";
import { programSettingsFrom } from "./engine-options";
import { integer } from "./options";

const upToAMillion = integer(1, 1_000_000);

test.each(["1000000", "1_000_000", "1,000,000", "1e6", "0.1E7"])("%s is a million", (text) => {
  expect(upToAMillion(text)).toBe(1_000_000);
});

test.each(["0", "1000001", "1,5", "1.000", "1.55e1", "0x10", ""])("%j is refused", (text) => {
  expect(() => upToAMillion(text)).toThrow("a whole number from 1 to 1000000");
});

test("--engine-timeout is in seconds", () => {
  expect(programSettingsFrom({ engineTimeout: 2 }).engineTimeoutMilliseconds).toBe(2000);
});

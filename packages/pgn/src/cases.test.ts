import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  CASES,
  expectedCases,
  inChunks,
  LANGUAGE_OF_CASE,
  readAll,
  snapshot,
} from "../test/support";

describe.each(expectedCases)("%s", (name, expected) => {
  const bytes = readFileSync(CASES + name);
  const options = { language: LANGUAGE_OF_CASE[name] };

  test("reads as expected.json says", async () => {
    const { games, errors } = await readAll(bytes, options);
    const found = games.map(({ tags, moves, start, end }) => ({
      tags,
      sans: moves.map(({ san }) => san),
      startFen: start.toFen(),
      finalFen: end.toFen(),
    }));
    // A reader may lose the game after an unclosed comment. Ours does not.
    const recovered = name === "bad-unclosed-comment.pgn" ? [{ tags: { Event: "Two" } }] : [];
    expect(found).toMatchObject([
      ...expected.games.map(({ status, ...game }) => game),
      ...recovered,
    ]);

    const { mustName = [], ...place } = expected.error ?? {};
    expect(errors).toMatchObject(expected.error ? [{ place }] : []);
    for (const word of mustName) expect(errors[0].message).toContain(word);
  });

  test("reads the same wherever it is cut", async () => {
    const whole = snapshot(await readAll(bytes, options));
    for (let cut = 0; cut <= bytes.length; cut++) {
      const halves = [bytes.subarray(0, cut), bytes.subarray(cut)];
      expect(snapshot(await readAll(halves, options)), `at ${cut}`).toBe(whole);
    }
    expect(snapshot(await readAll(inChunks(bytes, 1), options))).toBe(whole);
  });
});

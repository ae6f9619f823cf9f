import { readFileSync } from "node:fs";
import { Position } from "@plywise/movegen";
import { needCorpus, thrownBy } from "@plywise/tooling/testing";
import { expect, test } from "vitest";
import { builtInWeights, fit, parsePositionsWithResults, predictionError } from "../index";

const PAWN_UP = Position.fromFen("4k3/8/8/8/8/8/P7/4K3");
const KNIGHT_UP = Position.fromFen("4k3/8/8/8/8/8/8/1N2K3");
const BISHOP_UP = Position.fromFen("4k3/8/8/8/8/8/8/2B1K3");
const logistic = (score) => 1 / (1 + Math.exp(-0.005 * score));

/** A world in which a knight is worth 250 and a bishop 400. */
const WORLD = Array.from({ length: 3000 }, () => [
  { position: PAWN_UP, result: logistic(100) },
  { position: KNIGHT_UP, result: logistic(250) },
  { position: BISHOP_UP, result: logistic(400) },
]).flat();

test("the error is the mean square, at the best k", () => {
  // Three wins and a loss are best predicted by 0.75, which is k = ln(3) / 100.
  const positions = [1, 1, 1, 0].map((result) => ({ position: PAWN_UP, result }));
  const { k, meanSquaredError } = predictionError(positions, "material");
  expect(k).toBeCloseTo(Math.log(3) / 100, 5);
  expect(meanSquaredError).toBeCloseTo((3 * 0.25 ** 2 + 0.75 ** 2) / 4, 6);
});

test("fitting moves the named terms towards the truth", () => {
  const { weights, errors, positions } = fit(WORLD, {
    from: "material",
    name: "world",
    steps: 100,
  });
  expect(Object.keys(weights.terms)).toEqual(["pawn", "knight", "bishop", "rook", "queen"]);
  expect(weights.terms.knight[1]).toBeLessThan(300);
  expect(weights.terms.bishop[1]).toBeGreaterThan(345);
  expect(weights.terms.rook).toEqual([500, 500]);
  expect(positions).toEqual({ training: 7200, heldOut: 1800 });
  expect(errors.map((error) => error.weights)).toEqual(["world", "article", "material"]);
  expect(errors[0].heldOut).toBeLessThan(errors[2].heldOut / 2);
});

test("the positions held out have no say in the weights", () => {
  const world = WORLD.slice(0, 1000);
  // Here every fifth run of ten is held out.
  const spoiled = world.map((sample, index) =>
    index % 50 >= 40 ? { ...sample, result: 0 } : sample,
  );
  const [clean, other] = [world, spoiled].map((positions) => fit(positions, { steps: 20 }));
  expect(other.weights).toEqual(clean.weights);
  expect(other.errors[0].heldOut).toBeGreaterThan(clean.errors[0].heldOut + 0.1);
});

test.each([
  [WORLD.slice(0, 99), {}, "from 100 to 2000000"],
  [[...WORLD, { position: PAWN_UP, result: -1 }], {}, "from 0 to 1"],
  [WORLD, { heldOutPercent: 0 }, "heldOutPercent"],
  [WORLD, { name: "" }, "name"],
])("bad input %# is refused", (positions, options, message) => {
  expect(thrownBy(() => fit(positions, options)).message).toContain(message);
});

test("the Zurichess positions give the fitted weights, and their errors", (context) => {
  const path = needCorpus(context, "evaluation/zurichess-quiet-feature-union.epd");
  const positions = parsePositionsWithResults(readFileSync(path, "utf8"));
  const { weights, errors } = fit(positions, { name: "fitted" });
  expect(weights).toEqual(builtInWeights("fitted"));
  expect(errors[0].heldOut).toBeLessThanOrEqual(0.056);
  expect(predictionError(positions, "material").meanSquaredError).toBeCloseTo(0.0689, 3);
});

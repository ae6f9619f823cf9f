// Simulations that come from outside: a file, or the argument of a public function.
import { isPlywiseError, PlywiseError } from "@plywise/core";
import { checkString, printable } from "@plywise/core/internal";
import * as v from "valibot";
import { RulesSchema } from "./rules";
import { CountSchema, GameRangeSchema } from "./schemas";
import { byReason, FORMAT, KIND, type Simulation } from "./simulation";
import { storedStart } from "./start";
import { sum } from "./statistics";
import { endedByPly, withTotals } from "./totals";

const Counts = v.array(CountSchema);
const Magnitudes = v.array(v.pipe(v.number(), v.finite(), v.minValue(0)));
const ScaledSums = v.object({ sums: Magnitudes, squares: Magnitudes, exponents: Counts });
const GameRecord = v.object({ seed: CountSchema, game: CountSchema, plies: CountSchema });

const SimulationSchema: v.GenericSchema<Simulation> = v.object({
  kind: v.literal(KIND),
  format: v.literal(FORMAT),
  games: CountSchema,
  plies: CountSchema,
  endings: v.object(
    byReason(() => v.object({ white: CountSchema, black: CountSchema, total: CountSchema })),
  ),
  rules: RulesSchema,
  start: v.string(),
  ranges: v.pipe(v.array(GameRangeSchema), v.minLength(1)),
  notable: v.object({
    shortestCheckmate: v.nullable(GameRecord),
    shortestStalemate: v.nullable(GameRecord),
    longest: v.nullable(GameRecord),
    blocked: v.array(GameRecord),
  }),
  blockedByPieces: v.record(v.pipe(v.string(), v.regex(/^\d\d?$/)), CountSchema),
  byPly: v.object({
    endings: v.object(byReason(() => Counts)),
    material: v.object({ sums: v.array(v.pipe(v.number(), v.finite())), squares: Magnitudes }),
    fanOutProducts: v.object({ games: ScaledSums, checkmates: ScaledSums, stalemates: ScaledSums }),
  }),
});

function malformed(fault: string, cause?: unknown): PlywiseError {
  return new PlywiseError("malformed-simulation", `not a simulation: ${printable(fault)}`, {
    cause,
  });
}

function checkFormat(value: unknown): void {
  const { kind, format } = Object(value);
  if (kind !== KIND) throw malformed("give what simulate returns, or plywise simulate saves");
  if (typeof format === "number" && format > FORMAT) {
    const reason = `the simulation has format ${format}, which needs a later release of Plywise`;
    throw new PlywiseError("unsupported-format", reason);
  }
}

function checkStart({ start }: Simulation): void {
  try {
    storedStart(start);
  } catch (cause) {
    throw isPlywiseError(cause) ? malformed(`start: ${cause.reason}`, cause) : cause;
  }
}

function checkConsistency(run: Simulation): void {
  const { endings, material, fanOutProducts } = run.byPly;
  const columns = [endings, material, ...Object.values(fanOutProducts)].flatMap(Object.values);
  if (new Set(columns.map((column) => column.length)).size > 1)
    throw malformed("the arrays in byPly differ in length");
  if (!endedByPly(run).at(-1)) throw malformed("no game ends at the last ply of byPly");
  const totals = withTotals(run);
  for (const key of ["games", "plies", "endings"] as const) {
    if (JSON.stringify(run[key]) !== JSON.stringify(totals[key]))
      throw malformed(`${key} is not the sum of byPly.endings`);
  }
  if (sum(run.ranges.map(({ games }) => games)) !== run.games)
    throw malformed("games is not the sum of the ranges");
}

/** A copy that is known to be whole, without any keys that are not a simulation's. */
export function checkSimulation(value: unknown): Simulation {
  checkFormat(value);
  const parsed = v.safeParse(SimulationSchema, value, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw malformed(`${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`);
  }
  checkStart(parsed.output);
  checkConsistency(parsed.output);
  return parsed.output;
}

/**
 * Reads a simulation from its JSON, which may be the output of `plywise simulate --json`.
 *
 * @throws `malformed-simulation`, or `unsupported-format` if a later release wrote it.
 */
export function parseSimulation(json: string): Simulation {
  // `trim` also takes off a byte order mark.
  const text = checkString("json", json).trim();
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw malformed("the text is not JSON, or is cut short", cause);
  }
  return checkSimulation(value);
}

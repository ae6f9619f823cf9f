import { type Place, PlywiseError } from "@plywise/core";
import { printable } from "@plywise/core/internal";
import * as v from "valibot";

export const wholeNumber = v.pipe(v.number(), v.safeInteger());
export const countingNumber = v.pipe(wholeNumber, v.minValue(1));
export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

/** Checks data from a file or an untyped caller. The error names the first field that is wrong. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  what: string,
  code: string = "invalid-argument",
  place: Place = {},
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const cause = printable(`${path ? `at ${path}: ` : ""}${issue.message}`).slice(0, 300);
  throw new PlywiseError(code, `${what} is not valid: ${cause}`, { place });
}

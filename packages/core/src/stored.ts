// Reading what users have stored: from bytes to text, to JSON, to data of a known shape.
import { type Place, PlywiseError, printable } from "./error";

/** Makes a package's own error from what is wrong, which is short and printable. */
export type Refuse = (fault: string, cause?: unknown) => PlywiseError;

/** What a schema found wrong, as valibot and every Standard Schema tell it. */
export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: unknown })[] | undefined;
}

/** What valibot's `safeParse` returns. */
export type Parsed<T> =
  | { readonly success: true; readonly output: T }
  | { readonly success: false; readonly issues: readonly [Issue, ...Issue[]] };

const LONGEST_FAULT = 300;

/** Both a path and a message can hold any amount of the user's text. */
function brief(text: string): string {
  return printable(text.length > LONGEST_FAULT ? `${text.slice(0, LONGEST_FAULT)}...` : text);
}

/** Windows saves text, and PowerShell redirects it, as UTF-16 with a byte order mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

export function parseJson(text: string, refuse: Refuse): unknown {
  try {
    // `trim` also takes off a byte order mark.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw refuse(`the text is not JSON (${brief((cause as SyntaxError).message)})`, cause);
  }
}

/** Refuses data of a later format than `latest`. Any other fault of its `format` is for its schema. */
export function checkFormat(what: string, data: unknown, latest: number, place: Place = {}): void {
  const { format } = Object(data);
  if (typeof format !== "number" || !(format > latest)) return;
  const reason = `format ${format} of ${what} needs a later release of Plywise`;
  throw new PlywiseError("unsupported-format", reason, { place });
}

/** Such as `at bins.0.from: Invalid type: Expected number but received null`. */
export function describeIssue({ path = [], message }: Issue): string {
  const keys = path.map((step) => String(typeof step === "object" ? step.key : step));
  return (keys.length > 0 ? `at ${brief(keys.join("."))}: ` : "") + brief(message);
}

/** The output of `safeParse(schema, data, { abortEarly: true })`, or else its first issue as an error. */
export function checkParsed<T>(parsed: Parsed<T>, refuse: Refuse): T {
  if (parsed.success) return parsed.output;
  throw refuse(describeIssue(parsed.issues[0]));
}

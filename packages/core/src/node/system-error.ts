// Errors of the operating system, in words.
import * as util from "node:util";
import { PlywiseError, printable } from "../error";

/** Such as "no space left on device", without Node's code, call and path. A string stands as it is. */
export function systemReason(cause: unknown): string {
  const { errno, code, message = cause } = Object(cause);
  // Deno and Bun lack this function, and importing it by name would fail there.
  const [name, reason] = util.getSystemErrorMap?.().get(errno) ?? [];
  // zlib's errors have an `errno` too, which means something else.
  return reason && name === code ? reason : printable(String(message));
}

export function hasCode(error: unknown, code: string): boolean {
  return Object(error).code === code;
}

export function unreadableFile(file: string, cause: unknown): PlywiseError {
  const reason = `cannot be read: ${systemReason(cause)}`;
  return new PlywiseError("unreadable-file", reason, { place: { file }, cause });
}

export function unwritableFile(file: string, cause: unknown): PlywiseError {
  const reason = `cannot be written: ${systemReason(cause)}`;
  return new PlywiseError("unwritable-file", reason, { place: { file }, cause });
}

import { getSystemErrorMap } from "node:util";
import { messageOf } from "../retry";

/** Such as "no space left on device", without Node's code, call and path. */
export function systemReason(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

export function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

import { checkString, invalidArgument } from "./arguments";

/** `1 game`, `2,000 games`. */
export function counted(count: number, noun: string): string {
  if (typeof count !== "number") throw invalidArgument("count", "a number", count);
  return `${count.toLocaleString("en-US")} ${checkString("noun", noun)}${count === 1 ? "" : "s"}`;
}

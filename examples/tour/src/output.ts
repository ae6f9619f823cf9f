/** Prints lines. Names come from the user's file, so control characters are taken out. */
export function say(...lines: string[]): void {
  for (const line of lines) console.log(line.replace(/\p{Cc}/gu, "?"));
}

export function heading(question: string, packageName: string): void {
  say("", `${question} (@plywise/${packageName})`);
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`.padStart(5);
}

/** `White - Black, 1851`. */
export function gameTitle(
  white?: string | null,
  black?: string | null,
  date?: string | null,
): string {
  const year = date?.match(/\d{4}/)?.[0];
  return `${white ?? "?"} - ${black ?? "?"}${year ? `, ${year}` : ""}`;
}

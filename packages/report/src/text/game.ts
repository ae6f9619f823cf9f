// The words that name a game.
import type { Tags } from "@plywise/pgn";
import { known } from "@plywise/pgn/internal/filter";

/** Such as "1929.12" for `1929.12.??`. */
export function knownDate(date: string | null | undefined): string | undefined {
  return known(date ?? undefined)?.replace(/\.\?\?/g, "");
}

/** Such as "Hastings, round 3, 1929.12", from what the tags know. */
export function occasionOf(tags: Tags): string {
  const round = known(tags.Round);
  return [known(tags.Event), round && `round ${round}`, knownDate(tags.Date)]
    .filter(Boolean)
    .join(", ");
}

/** A page gets passed on, and should not show the folders of its maker. */
export function withoutFolder(path: string): string {
  return path.replace(/.*[/\\]/s, "");
}

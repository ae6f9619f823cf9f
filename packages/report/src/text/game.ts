// The words that name a game.
import type { Tags } from "@plywise/pgn";
import { known } from "@plywise/pgn/internal/filter";

/** Such as "Hastings, round 3, 1929.12", from what the tags know. */
export function occasionOf(tags: Tags): string {
  const round = known(tags.Round);
  const date = known(tags.Date)?.replace(/\.\?\?/g, "");
  return [known(tags.Event), round && `round ${round}`, date].filter(Boolean).join(", ");
}

/** A page gets passed on, and should not show the folders of its maker. */
export function withoutFolder(path: string): string {
  return path.replace(/.*[/\\]/s, "");
}

// A game's part of the page of `plywise endgame --review --html`.
import { Position } from "@plywise/movegen";
import { diagram } from "../../reports/board";
import type { Html } from "../../reports/html";
import { article, card, grid, passage } from "../../reports/parts";
import { numberedMove } from "../../wording";
import {
  describeReview,
  faultsOf,
  type GameReview,
  JUDGEMENTS,
  placeOf,
  playersOf,
} from "./review-text";
import { formatVerdict } from "./wording";

/** Only a move that changed the result gets a diagram, and a game without a fault is left out. */
export function reviewArticle(review: GameReview): Html | undefined {
  const faults = faultsOf(review);
  if (faults.length === 0) return undefined;
  const cards = faults
    .filter(({ before, after }) => before.result !== after.result)
    .map((move) => {
      const better = move.best.slice(0, 1).map((san) => ({ san, tone: "good" as const }));
      return card(
        diagram(Position.fromFen(move.fen), {
          arrows: [...better, { san: move.san, tone: "bad" }],
        }),
        `${numberedMove(move)} ${JUDGEMENTS[move.judgement]}`,
        `${move.best[0]} was ${move.before.result === "draw" ? "a draw" : formatVerdict(move.before)}.`,
      );
    });
  return article(
    playersOf(review),
    placeOf(review),
    cards.length > 0 && grid("small-boards", cards),
    passage(describeReview(review)),
  );
}

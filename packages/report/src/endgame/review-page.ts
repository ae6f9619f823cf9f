import { checkedOnUse, checkOptions } from "@plywise/core/internal/checks";
import { known } from "@plywise/pgn/internal/filter";
import { type OneOrMany, showOne } from "../answers";
import type { Content, Html } from "../html";
import { diagram, mistakeDiagram } from "../page/diagram";
import { PAGE_OPTIONS, type PageOptions, pageOf } from "../page/page";
import { article, card, folded, grid, note, passage, section, verdict } from "../page/parts";
import { occasionOf, withoutFolder } from "../text/game";
import { counted, formatNumber, numberedMove, SIDE_NAMES } from "../text/wording";
import {
  changesResult,
  countJudgements,
  describeEnd,
  describeReview,
  endsAgainstTables,
  type GameReview,
  hasFault,
  hasThrownResult,
  JUDGEMENTS,
  placeOf,
  playersOf,
  type ReviewTotals,
  reviewTotalsText,
} from "./review";
import { formatVerdict, TERMS } from "./wording";

/** What {@link reviewPage} takes. */
export interface ReviewPageOptions extends PageOptions {
  /** Of all games that were read, where the page gets only some of the reviews. */
  totals?: ReviewTotals;
}

function totalsOf(reviews: GameReview[]): ReviewTotals {
  return { games: reviews.length, reviewed: reviews.length, moves: countJudgements(reviews) };
}

function summaryOf({ reviewed, moves }: ReviewTotals): string {
  if (reviewed === 0) return "No game came down to an ending that the tables cover.";
  const { winToDraw = 0, winToLoss = 0, drawToLoss = 0 } = moves;
  const thrown = [
    winToDraw + winToLoss > 0 && counted(winToDraw + winToLoss, "win"),
    drawToLoss > 0 && counted(drawToLoss, "draw"),
  ].filter(Boolean);
  const games = `In the ${counted(reviewed, "game")} that came down to a solved ending`;
  return thrown.length > 0
    ? `${games}, moves threw away ${thrown.join(" and ")}.`
    : `${games}, no move threw away a win or a draw.`;
}

function thrownCards(review: GameReview): Content[] {
  const moves = review.moves.filter(changesResult).map((move) => {
    const { fen, san, color, best, before, judgement } = move;
    const player = known(review.tags[SIDE_NAMES[color]]) ?? SIDE_NAMES[color];
    return card(
      mistakeDiagram(fen, san, best[0]),
      `${player}: ${numberedMove(move)} ${JUDGEMENTS[judgement]}`,
      `${best[0]} was ${before.plies === null ? `a ${before.result}` : formatVerdict(before)}.`,
    );
  });
  if (!endsAgainstTables(review)) return moves;
  return [
    ...moves,
    card(diagram(review.end.fen), `The game ended ${review.result}`, describeEnd(review)),
  ];
}

function gameSection(review: GameReview): Html {
  const { tags, place } = review;
  const source = placeOf({ ...place, file: place.file && withoutFolder(place.file) });
  const moves = passage(describeReview(review));
  return section(
    playersOf(review),
    note([occasionOf(tags), source].filter(Boolean).join(" · ")),
    hasThrownResult(review)
      ? [
          grid("small-boards", thrownCards(review)),
          hasFault(review) && folded("Every move that was not the best", moves),
        ]
      : moves,
  );
}

function reviewArticle(reviews: GameReview[], totals: ReviewTotals): Html {
  const thrown = reviews.filter(hasThrownResult);
  const slips = reviews.filter((review) => hasFault(review) && !hasThrownResult(review));
  return article(
    "Who threw away what?",
    "Each move of an ending with few men, held against perfect play.",
    verdict(summaryOf(totals)),
    thrown.length > 0 && note("A red arrow is the move played, and a green one the best."),
    thrown.some(endsAgainstTables) &&
      note(
        "A game may also end with another result than its last position has: by resignation, by agreement or on time.",
      ),
    thrown.length + slips.length > 0 && note(TERMS),
    thrown.map(gameSection),
    slips.length > 0 &&
      folded(
        `Games whose slips did not change the result: ${formatNumber(slips.length)}`,
        slips.map(gameSection),
      ),
    section("All the moves", passage(reviewTotalsText(totals))),
  );
}

/** First the games in which a result was thrown away, with diagrams, and then those with slips. */
export function reviewPage(
  reviews: OneOrMany<GameReview>,
  options: ReviewPageOptions = {},
): string {
  const { totals, ...page } = checkOptions(options, { ...PAGE_OPTIONS, totals: checkedOnUse });
  const whole = showOne([reviews].flat(), (all) => reviewArticle(all, totals ?? totalsOf(all)));
  return pageOf("endgame --review", whole, page);
}

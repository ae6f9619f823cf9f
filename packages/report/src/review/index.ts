/**
 * The review of a player's games, as text and as a table.
 *
 * @packageDocumentation
 */
export { markedMove, mistakeArrows } from "./mistake";
export { playerReviewTable } from "./table";
export { type PlayerReviewOptions, playerReviewText } from "./text";

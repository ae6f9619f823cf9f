// The game filter's keys, and what it reads from tags, for the other Plywise packages. No public API.
export { daysPlayed, yearOf } from "../dates";
export { CRITERIA } from "../filter";
export { findTag, known, ratingOf, resultOfGame } from "../tags";
export { mayCountMinutes, secondsFor } from "../time-control";

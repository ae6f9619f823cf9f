// The kernel behind `readGames`. JavaScript takes each game through these steps, as far as it needs.
export { playMainLine, startGame } from "./replay";
export { nextGame } from "./scanner";
export * from "./scanner-exports";
export { describeMainLine, playVariations } from "./tree";

import { STORM_RANKS } from "../../../assembly/layout";
import type { TermDefinition } from "../term-definition";
import { byCase, FILE_PAIRS, PAWN_RANKS } from "./cases";

/** Such as `filesAH-rank3`. */
function crossed(rows: string[], columns: string[]): string[] {
  return rows.flatMap((row) => columns.map((column) => `${row}-${column}`));
}

export const KING_TERMS = {
  pawnShield: {
    value: { near: [12, 0], advanced: [6, 0] },
    sentence: "The {pawn|pawns} on {squares} {shelters|shelter} {Side}'s king.",
  },
  openFileNearKing: {
    value: [-12, 0],
    sentence: "{Side} has no pawn on {times} of the files around the king on {squares}.",
  },
  shelterGap: {
    value: byCase(crossed(FILE_PAIRS, PAWN_RANKS.slice(1))),
    sentence:
      "Pawns have left home in front of {Side}'s king on {squares}, which {gives it room/loosens its cover}.",
    mayChangeSign: true,
  },
  pawnStorm: {
    value: byCase(crossed([...FILE_PAIRS, "blocked"], PAWN_RANKS.slice(0, STORM_RANKS))),
    sentence:
      "{Rival}'s pawns have come up to {Side}'s king on {squares}, {but are no danger to it/and may break in}.",
    mayChangeSign: true,
  },
  kingFarFromPawns: {
    value: { own: [0, -5], enemy: [0, -5] },
    sentence: "{Side}'s king on {squares} is some way from pawns that it could guard or attack.",
  },
  castlingRight: { value: [15, 0], sentence: "{Side} may still castle." },
  airyKing: {
    value: [-2, 0],
    sentence: "Open lines lead to {Side}'s king on {squares}, and {Rival} has a queen.",
  },
  boxedKing: { value: [-5, -25], sentence: "{Side}'s king on {squares} has no square to go to." },
  kingAttack: {
    value: byCase(["withoutQueen", "one", "two", "three", "fourOrMore"], [2, 2, 4, 6, 8]),
    sentence:
      "{Side}'s {piece|pieces} on {squares} {bears|bear} on the squares around {Rival}'s king.",
  },
  kingFlank: {
    value: { attacked: [1, 0], attackedTwice: [2, 0], massed: [2, 2] },
    sentence: "{Side} controls squares on the wing of {Rival}'s king on {squares}.",
  },
  safeCheck: {
    value: { knight: [40, 5], bishop: [15, 10], rook: [40, 10], queen: [25, 15] },
    sentence: "{Side} can give a safe check on {squares}.",
  },
  supportedCheck: {
    value: { byPiece: [20, 5], byQueen: [30, 15] },
    sentence: "{Side} can check on {squares}, with another man in support.",
  },
  riskyCheck: {
    value: [5, 0],
    sentence: "{Rival} must keep guarding {squares} against a check.",
  },
  kingDanger: {
    value: [3, 1],
    sentence: "{Side}'s {piece|pieces} on {squares} {builds|build} up an attack on {Rival}'s king.",
  },
} as const satisfies Record<string, TermDefinition>;

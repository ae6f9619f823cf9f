import type { TermDefinition } from "../term-definition";

export const THREAT_TERMS = {
  threat: {
    value: { byPawn: 40, byMinor: 30, byRook: 30 },
    sentence: "{Side} attacks the {piece|pieces} on {squares} with something worth less.",
  },
  loosePawn: {
    value: [-4, -12],
    sentence: "{Side}'s {pawn|pawns} on {squares} {is|are} attacked and not defended.",
  },
  pressure: {
    value: {
      minorOnPawn: 5,
      minorOnMinor: 15,
      rookOnPawn: 5,
      rookOnMinor: 10,
      queenOnPawn: 2,
      queenOnMinor: 4,
      kingOnPawn: 15,
      kingOnMinor: 10,
    },
    sentence: "{Side} puts pressure on {squares}, which no pawn guards.",
  },
  outnumbered: {
    value: -8,
    sentence: "{Side}'s {man|men} on {squares} {is|are} attacked twice and defended once.",
  },
  pinned: {
    value: { pawn: -5, piece: -20 },
    sentence: "{Side}'s {man|men} on {squares} {is|are} pinned to the king.",
  },
  pawnPushThreat: {
    value: 12,
    sentence: "{Side} can safely push a pawn to attack the {piece|pieces} on {squares}.",
  },
  queenHarassed: {
    value: { knight: 8, bishopOrRook: 8 },
    sentence: {
      knight: "A {side} knight can attack {Rival}'s queen from {squares}.",
      bishopOrRook: "A {side} bishop or rook can attack {Rival}'s queen from {squares}.",
    },
  },
  queenInLine: {
    value: [25, 15],
    sentence:
      "{Side} aims at {Rival}'s queen, with only the {piece|pieces} on {squares} in the way.",
  },
  unguardedPiece: {
    value: -6,
    sentence: "Nothing guards {Side}'s {piece|pieces} on {squares}.",
  },
  firstToStrike: {
    value: { capture: 20, check: 15 },
    sentence: {
      capture: "{Side} is to move, and can take on {squares} with something worth less.",
      check: "{Side} is to move, and can check on {squares} at once.",
    },
  },
} as const satisfies Record<string, TermDefinition>;

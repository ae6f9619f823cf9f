import type { TermDefinition } from "../term-definition";

export const ENDING_TERMS = {
  matingNet: {
    value: 24,
    isFixed: true,
    sentence:
      "{Rival}'s bare king on {squares} is being driven to a corner, with {Side}'s king closing in.",
  },
  drawishEnding: {
    value: {
      cannotMate: -95,
      noPawns: -80,
      onePawn: -35,
      twoPawns: -20,
      threePawns: -10,
      oppositeBishops: -45,
      oppositeBishopsAndPieces: -15,
    },
    sentence: {
      cannotMate: "{Side} is ahead, but has too little left to force mate.",
      noPawns: "{Side} is ahead, but without pawns so small a lead seldom wins.",
      onePawn: "{Side} is ahead, but has only one pawn left to win with.",
      twoPawns: "{Side} is ahead, but has only two pawns left to win with.",
      threePawns: "{Side} is ahead, but has only three pawns left to win with.",
      oppositeBishops: "{Side} is ahead, but endings with opposite bishops tend to be drawn.",
      oppositeBishopsAndPieces: "{Side} is ahead, but opposite bishops make it harder to win.",
    },
  },
  bookDraw: {
    value: {
      rookPawn: -97,
      wrongBishop: -97,
      kingAndPawn: -97,
      philidor: -85,
      blockade: -70,
      queenAgainstPawn: -92,
    },
    sentence: {
      rookPawn: "{Rival}'s king on {squares} holds the corner, where a rook pawn cannot win.",
      wrongBishop:
        "{Rival}'s king on {squares} holds the corner, which {Side}'s bishop cannot cover.",
      kingAndPawn:
        "{Rival}'s king on {squares} is close enough to hold the draw against a lone pawn.",
      philidor:
        "{Rival}'s king on {squares} is in front of the pawn in time for Philidor's defence.",
      blockade: "{Rival}'s king on {squares} stands in the way of {Side}'s last pawn.",
      queenAgainstPawn:
        "{Rival}'s king on {squares} guards a pawn that draws against a queen, by stalemate.",
    },
  },
  fewPawns: {
    value: { one: -30, two: -15 },
    sentence: "{Side} is ahead, but few pawns are left to win with.",
  },
  oneWing: {
    value: [0, -20],
    sentence: "{Side} is ahead, but with all the pawns on one wing the defence is easier.",
  },
} as const satisfies Record<string, TermDefinition>;

import { SQUARES } from "@plywise/core";
import { FIRST_SQUARE_CASE } from "../../../assembly/layout";
import type { TermDefinition } from "../term-definition";
import { byCase, FILE_PAIRS, RANKS } from "./cases";

function placement(role: string, opening?: number[], endgame?: number[]): TermDefinition {
  return {
    value: byCase([...RANKS, ...FILE_PAIRS, ...SQUARES], opening, endgame),
    commonCases: FIRST_SQUARE_CASE,
    sentence: `{Side}'s {${role}|${role}s} on {squares} {has a |have }{strong/modest} {square|squares}.`,
    mayChangeSign: true,
  };
}

const TOWARDS_CENTRE = [-12, -4, 4, 8, 8, 4, -4, -12, -12, -4, 4, 8];

export const PIECE_TERMS = {
  pawnPlacement: placement("pawn"),
  knightPlacement: placement("knight", TOWARDS_CENTRE, TOWARDS_CENTRE),
  bishopPlacement: placement("bishop"),
  rookPlacement: placement("rook"),
  queenPlacement: placement("queen"),
  kingPlacement: placement(
    "king",
    [20, 0, -20, -30, -40, -40, -40, -40, 10, 25, 0, -15],
    TOWARDS_CENTRE,
  ),
  mobility: {
    value: { knight: 4, bishop: 4, rook: 3, queen: 2 },
    sentence:
      "{Side}'s {piece|pieces} on {squares} {has|have} room to move, {times} squares in all.",
  },
  crampedPiece: {
    value: { knight: -4, bishop: -4, rook: -4, queen: -4 },
    sentence: "{Side}'s {piece|pieces} on {squares} {has|have} few squares to go to.",
  },
  shutInPiece: {
    value: { knight: -8, bishop: -8, rook: -8, queen: -8 },
    sentence: "{Side}'s {piece|pieces} on {squares} {has|have} no safe move at all.",
  },
  reach: {
    value: { knight: 1, bishop: 1, rook: 1, queen: 1 },
    sentence: "{Side}'s {piece|pieces} on {squares} {reaches|reach} into {Rival}'s half.",
  },
  xRay: {
    value: { bishop: [2, 6], rook: [2, 5], nearKing: [12, 1] },
    sentence: {
      bishop: "{Side}'s {bishop|bishops} on {squares} {looks|look} through a queen.",
      rook: "{Side}'s {rook|rooks} on {squares} {looks|look} through a queen or the other rook.",
      nearKing:
        "{Side}'s {piece|pieces} on {squares} {aims|aim} at {Rival}'s king from behind another.",
    },
  },
  contestedSquares: {
    value: [2, 1],
    sentence: "{Side} disputes {times} of the squares that {Rival}'s men could use.",
  },
  minorBehindPawn: {
    value: [5, 3],
    sentence: "{Side}'s minor {piece|pieces} on {squares} {is|are} screened by a pawn in front.",
  },
  bishopOutpost: {
    value: [15, 5],
    sentence: "{Side}'s {bishop|bishops} on {squares} {stands|stand} on an outpost.",
  },
  outpostInReach: {
    value: [10, 5],
    sentence: "A {side} knight can jump to the {outpost|outposts} on {squares}.",
  },
  longDiagonal: {
    value: [10, 3],
    sentence: "{Side}'s {bishop|bishops} on {squares} {rakes|rake} the centre on a long diagonal.",
  },
  bishopBehindPawns: {
    value: [-2, -4],
    sentence: "{Side} has pawns on the colour of the {bishop|bishops} on {squares}.",
  },
  bishopBehindFixedPawns: {
    value: [-2, -4],
    sentence: "{Side} has pawns stuck on the colour of the {bishop|bishops} on {squares}.",
  },
  bishopFacingPawns: {
    value: [-3, -3],
    sentence: "{Side}'s {bishop|bishops} on {squares} {faces|face} pawns that other pawns guard.",
  },
  rookOnClosedFile: {
    value: [-5, -3],
    sentence: "{Side}'s {rook|rooks} on {squares} {stands|stand} on a file that pawns have locked.",
  },
  connectedRooks: { value: [2, 2], sentence: "{Side}'s rooks on {squares} guard each other." },
  piecesAndPawns: {
    value: { knight: 3, bishop: 0, rook: 0 },
    sentence:
      "With this many pawns left, {Side}'s {piece|pieces} on {squares} {counts|count} for {more/less}.",
    mayChangeSign: true,
  },
  knightInClosedPosition: {
    value: [2, 3],
    sentence: "Locked pawns favour {Side}'s {knight|knights} on {squares}.",
  },
  spareMajor: {
    value: [-8, -8],
    sentence: "{Side}'s major pieces on {squares} partly do the same work.",
  },
  tempo: { value: 10, sentence: "{Side} has the move." },
} as const satisfies Record<string, TermDefinition>;

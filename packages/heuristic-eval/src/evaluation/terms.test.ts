// Every figure here was worked out by hand from the definitions in docs/evaluation-terms.md.
import { readFileSync } from "node:fs";
import { INITIAL_FEN, Position } from "@plywise/movegen";
import { expect, test } from "vitest";
import { SLOT_COUNT } from "../../assembly/layout";
import { builtInWeights, evaluate, staticScore } from "../index";
import { TERMS } from "./terms";

const FRENCH_CHAINS = "4kb2/5p2/4p3/3p4/3P4/4P3/5P2/2B1K3";

// Term, position, White's centipawns, Black's.
const ARTICLE = [
  ["pawn", "4k3/pp6/8/8/8/8/P7/4K3", 100, 200],
  ["knight", "1n2k1n1/8/8/8/8/8/8/1N2K3", 325, 650],
  ["bishop", "2b1kb2/8/8/8/8/8/8/2B1K3", 325, 650],
  ["rook", "r3k2r/8/8/8/8/8/8/R3K3", 500, 1000],
  ["queen", "4k3/8/8/8/8/8/8/3QK3", 975, 0],
  ["isolatedPawn", "4k3/1pp4p/8/8/8/8/P1P1P1P1/4K3", -12 - 16 - 20 - 14, -12],
  ["isolatedPawn", "4k3/3p1p2/8/8/8/1P6/1P6/4K3", -14 - 14, -20 - 16],
  ["doubledPawn", "4k3/5pp1/5p2/8/2P5/2P5/2P5/4K3", -24, -12],
  ["backwardPawn", "4k3/8/3p4/4p3/4P3/8/8/4K3", 0, -6],
  ["backwardPawn", "4k3/2p5/3p4/4p3/4P3/8/8/4K3", 0, 0],
  ["backwardPawnAttack", "4k3/8/3p4/4p3/4P3/8/8/3RK3", 4, 0],
  ["backwardPawnAttack", "4k3/8/3p4/4p3/4P3/B2P4/8/4K3", 0, 0],
  ["centralPawnAdvance", "rnbqkbnr/ppp1pppp/3p4/8/4P3/8/PPPP1PPP/RNBQKBNR", 8, 4],
  ["centralPawnAdvance", "4k3/8/3p4/2P1P3/8/8/8/4K3", 24, 8],
  ["rookPawn", "4k3/p7/8/8/8/8/PP5P/4K3", -30, -15],
  ["development", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R", -30, -40],
  ["centralKnight", "4k3/8/2n5/8/3N4/8/8/4K3", 30, 0],
  ["knightOutpost", "4k3/8/3p4/3Np3/3nP3/8/2P5/4K3", 8, 0],
  ["unpairedKnight", "rn2k1n1/8/8/8/8/8/8/RN2K3", -11, 0],
  ["endgameBishop", "r1b1kb1r/8/8/8/8/8/8/R1B1KB1R", 10, 10],
  ["badBishop", FRENCH_CHAINS, -4, 0],
  ["cornerBishop", "4k3/8/8/8/8/8/8/B3K3", 0, 0],
  ["centralBishop", "4k3/8/2b5/8/3B4/8/8/4K3", 30, 0],
  ["goodBishop", "4kb2/1p6/8/8/8/8/6B1/4K3", 18, 0],
  ["goodBishop", "4k3/8/8/8/3P4/n3P3/5P2/2B1K3", 0, 0],
  ["bishopAttacksKing", "b5k1/7p/8/8/8/3B4/8/K7", 5, 0],
  ["bishopPair", "1nb1k3/8/8/8/8/8/8/2B1KB2", 50, 0],
  ["bishopPair", "4k3/8/8/8/8/4B3/8/2B1K3", 0, 0],
  ["bishopPairUnopposed", "r3k3/8/8/8/8/8/8/2B1KB2", 50, 0],
  ["bishopPairUnopposed", "rn2k3/8/8/8/8/8/8/2B1KB2", 0, 0],
  ["bishopPairPawns", INITIAL_FEN, -10, -10],
  ["bishopPairPawns", "2b1kb2/pppppp2/8/8/8/8/PPPPPP2/2B1KB2", 0, 0],
  ["bishopPairPawns", "2b1kb2/pppp4/8/8/8/8/PPPP4/2B1KB2", 10, 10],
  ["bishopPairAgainstBadBishop", "2b1k3/5p2/4p3/3p4/8/8/8/2B1KB2", 50, 0],
  ["bishopPairAgainstBadBishop", "4kb2/5p2/4p3/3p4/8/8/8/2B1KB2", 0, 0],
  ["unpairedBishop", "r1b1kb2/8/8/8/8/8/8/R1B1K3", -11, 0],
  ["rookAttackingOnOpenFile", "3nk3/8/8/8/8/8/8/R2RK3", 20, 0],
  ["rookOnOpenFile", "3nk3/8/8/8/8/8/8/R2RK3", 14, 0],
  ["rookOnSemiOpenFile", "r3k3/p7/8/8/8/8/8/R3K3", 10, 0],
  ["rookAndBishop", "rn2k3/8/8/8/8/8/8/R1B1K3", 10, 0],
  ["queenAndKnight", "2bqk3/8/8/8/8/8/8/1N1QK3", 5, 0],
  ["centralKingInOpening", "rnbqkbnr/pppppppp/8/8/4P3/4K3/PPPP1PPP/RNBQ1BNR", -24, 0],
  ["centralKingInEndgame", "4k3/8/8/8/4K3/8/8/8", 36, 0],
  ["kingOnOpenFile", "rnbkqbnr/pppp1ppp/8/8/8/8/PPPPBPPP/RNBQK1NR", -23, 0],
  ["kingWithoutPawns", "4k3/4p3/8/8/8/4P3/8/4K3", -8, 0],
  ["hangingPiece", "4k3/8/8/n7/8/8/8/R3K3", 0, -10],
  ["hangingPiece", "4k3/8/1p6/n7/8/8/8/R3K3", 0, 0],
  ["exchangesWhenAhead", "4k3/p7/8/8/8/8/PPP5/4K3", 16, 0],
  ["exchangesWhenAhead", "rnbqkbnr/2pppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", 0, 0],
  ["endgameMinor", "rnb1k3/8/8/8/8/8/8/RNB1K3", -20, -20],
  ["loneMinor", "1n2k3/p7/8/8/8/8/P7/2B1K3", -75, -100],
  ["endgameRook", "r3k3/8/8/8/8/8/8/R3K3", 21, 21],
];

// The other terms get weights that are powers of ten, so that each digit counts one case.
const PLACES = { rank4: 1, filesDE: 10, rank2: 100, filesBG: 1000 };
const PIECES = { knight: 1, bishop: 10, rook: 100, queen: 1000 };
const SHARES = {
  cannotMate: -100,
  noPawns: -50,
  onePawn: -30,
  oppositeBishops: -40,
  oppositeBishopsAndPieces: -10,
};
const BOOK = {
  rookPawn: -100,
  wrongBishop: -80,
  kingAndPawn: -70,
  philidor: -60,
  blockade: -50,
  queenAgainstPawn: -40,
};
const X_RAYS = { bishop: 1, rook: 10, nearKing: 100 };
const QUEEN_AND_KNIGHT = "6k1/5ppp/8/6NQ/8/8/8/K7";
const ADDED = [
  ["pawnPlacement", "8/1p6/7k/8/3P4/7K/8/8", 11, 1100, PLACES],
  ["knightPlacement", "8/1n6/7k/8/3N4/7K/8/8", 11, 1100, PLACES],
  ["bishopPlacement", "8/1b6/7k/8/3B4/7K/8/8", 11, 1100, PLACES],
  ["rookPlacement", "8/1r6/7k/8/3R4/7K/8/8", 11, 1100, PLACES],
  ["queenPlacement", "8/1q6/7k/8/3Q4/7K/8/8", 11, 1100, PLACES],
  ["kingPlacement", "8/1k6/8/8/3K4/8/8/8", 11, 1100, PLACES],
  ["mobility", INITIAL_FEN, 1204, 1204, PIECES],
  ["mobility", "4k3/8/8/8/p7/8/8/N3K3", 1, 0, PIECES],
  ["crampedPiece", INITIAL_FEN, 3684, 3684, PIECES],
  ["bishopBehindPawns", FRENCH_CHAINS, 3, 0, 1],
  ["connectedPawn", FRENCH_CHAINS, 110, 110, { rank2: 1, rank3: 10, rank4: 100 }],
  ["connectedPawn", "4k3/8/8/8/8/8/PP5P/4K3", 2, 0, { rank2: 1 }],
  ["passedPawn", "4k3/7p/P7/P2P4/8/8/6P1/4K3", 110, 0, { rank2: 1, rank5: 10, rank6: 100 }],
  ["freePassedPawn", "8/6k1/n7/P2P3P/8/8/8/4K3", 1, 0, { rank5: 1 }],
  ["passedPawnAndKings", "7k/8/8/3P4/3K4/8/8/8", 804, 0, { ownKing: 1, enemyKing: 100 }],
  ["unstoppablePawn", "8/8/8/P3k3/8/8/8/4K3 w", 1, 0, 1],
  ["unstoppablePawn", "8/8/8/P3k3/8/8/8/4K3 b", 0, 0, 1],
  ["threat", "r3k2q/8/1Nn5/1P6/8/8/8/4K2R", 111, 0, { byPawn: 1, byMinor: 10, byRook: 100 }],
  ["loosePawn", "4k3/p7/8/8/8/8/8/R3K3", 0, 1, 1],
  ["pawnShield", "6k1/8/8/8/8/6P1/P4P1P/6K1", 12, 0, { near: 1, advanced: 10 }],
  ["openFileNearKing", "7k/8/8/8/8/8/5P1P/6K1", 1, 2, 1],
  ["kingAttack", "6k1/5ppp/8/6NQ/8/8/8/K7", 600, 0, { withoutQueen: 1, two: 100 }],
  ["kingAttack", "6k1/5ppp/8/6N1/8/8/8/K7", 2, 0, { withoutQueen: 1, one: 10 }],
  ["safeCheck", "6k1/5ppp/8/3N4/8/8/8/K3R3", 101, 0, PIECES],
  ["matingNet", "k7/8/1K6/8/8/8/8/7R", 6 + 5, 0, 1],
  ["matingNet", "8/8/8/8/8/2K1B1N1/8/k7", 14 + 5, 0, 1],
  ["tempo", "4k3/8/8/8/8/8/8/4K3 b", 0, 1, 1],
  ["drawishEnding", "4k3/8/8/8/8/8/8/1N2K1N1", -650, 0, SHARES],
  ["drawishEnding", "r3k3/8/8/8/8/8/8/2B1K3", 0, -87, SHARES],
  ["drawishEnding", "r3k3/8/8/8/8/8/1P6/R3K3", -30, 0, SHARES],
  ["drawishEnding", "2b1k3/8/8/8/8/8/PP6/2B1K3", -80, 0, SHARES],
  ["drawishEnding", "r1b1k3/8/8/8/8/8/PP6/R1B1K3", -20, 0, SHARES],
  // White's king is on the left, so its squares are mirrored.
  ["knightPlacement", "8/1n6/7k/8/3N4/8/K7/8", 1, 10, { e4: 1, b2: 10, d4: 100 }],
  ["knightPlacement", "8/1n6/7k/8/3N4/8/K7/8", 2, 2, 1],
  ["pawnPhalanx", "4k3/8/8/8/3PP3/8/P7/4K3", 2, 0, { rank4: 1, rank2: 10 }],
  ["exposedPawn", "4k3/8/3p4/4p3/4P3/8/8/4K3", 0, 1, 1],
  ["candidatePawn", "4k3/8/1p6/8/1PP5/8/8/4K3", 1, 0, { rank4: 1, rank3: 10 }],
  ["candidatePawn", "4k3/8/1p6/8/2P5/8/8/4K3", 0, 0, 1],
  ["protectedPassedPawn", "4k3/8/2p5/2Pp4/8/8/8/4K3", 0, 1, { rank4: 1, rank5: 10 }],
  ["passedPawnFile", "4k3/4p3/8/P7/8/8/8/4K3", 1, 10, { filesAH: 1, filesDE: 10 }],
  ["clearPassedPawn", "6k1/8/8/P4P2/8/8/8/K7", 1, 0, { rank5: 1 }],
  ["escortedPassedPawn", "7k/8/1K6/P4P2/8/8/8/8", 1, 0, { rank5: 1 }],
  ["blockadedPassedPawn", "7k/8/n7/P4P2/8/8/8/K7", 1, 0, { rank5: 1 }],
  ["rookBehindPassedPawn", "7k/8/8/P4P2/8/5r2/7K/R7", 11, 0, { ownRook: 1, enemyRook: 10 }],
  ["shelterGap", "6k1/5ppp/8/8/7P/6P1/5P2/6K1", 11, 0, { "filesBG-rank3": 1, "filesAH-rank4": 10 }],
  ["pawnStorm", "6k1/8/8/8/6pp/6P1/8/6K1", 11, 0, { "filesAH-rank4": 1, "blocked-rank4": 10 }],
  ["kingFarFromPawns", "7k/8/8/8/3P4/8/8/K7", 2, 30, { own: 1, enemy: 10 }],
  ["castlingRight", "r3k3/8/8/8/8/8/8/R3K2R w KQq", 2, 1, 1],
  ["shutInPiece", INITIAL_FEN, 1220, 1220, PIECES],
  ["reach", "4k3/8/8/8/3N4/8/8/R3K3", 404, 0, PIECES],
  ["minorBehindPawn", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R", 3, 4, 1],
  ["bishopOutpost", "4k3/8/3p4/3Bp3/4P3/8/8/4K3", 1, 0, 1],
  ["outpostInReach", "4k3/8/3p4/4p3/4P3/2N5/8/4K3", 1, 0, 1],
  ["longDiagonal", "4k3/8/8/8/8/8/6B1/2B1K3", 1, 0, 1],
  ["bishopBehindFixedPawns", FRENCH_CHAINS, 1, 0, 1],
  ["bishopFacingPawns", "4k3/1p6/2p5/3p4/8/8/6B1/4K3", 2, 0, 1],
  ["rookOnClosedFile", "4k3/8/8/3p4/3P4/8/P7/R2RK3", 1, 0, 1],
  ["connectedRooks", "r3k2r/8/8/8/8/8/4K3/R6R", 2, 0, 1],
  ["piecesAndPawns", INITIAL_FEN, 6 * 222, 6 * 222, { knight: 1, bishop: 10, rook: 100 }],
  ["piecesAndPawns", "4k3/p7/8/8/8/8/P7/1N2K3", -8, 0, 1],
  ["knightInClosedPosition", "4k3/8/8/3pp3/3PP3/8/8/1N2K1N1", 4, 0, 1],
  ["spareMajor", "r3k3/8/8/8/8/8/8/R2QK2R", 2, 0, 1],
  // Four squares for seven pieces, over four.
  ["space", "4k3/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR", 7, 0, 1],
  ["space", "4k3/8/8/8/3PP3/8/8/4K3", 0, 0, 1],
  ["xRay", "6k1/5ppp/8/8/8/3Q4/2B5/K7", 203, 0, X_RAYS],
  ["xRay", "4k3/8/8/8/8/8/R7/R3K3", 60, 0, X_RAYS],
  ["contestedSquares", "8/8/8/3k4/8/3K4/8/8", 3, 3, 1],
  ["pressure", "4k3/p7/8/8/3n4/8/1B5K/R7", 11, 0, { rookOnPawn: 1, minorOnMinor: 10 }],
  ["pressure", "8/8/8/3pk3/2K5/8/8/8", 1, 0, { kingOnPawn: 1, queenOnPawn: 10 }],
  ["outnumbered", "3rk3/8/8/3n4/8/1B6/8/3RK3", 0, 1, 1],
  ["pawnPushThreat", "4k3/8/8/2n5/8/8/3P4/3RK3", 1, 0, 1],
  ["queenHarassed", "4k3/8/8/3q4/8/8/8/1N2K3", 1, 0, 1],
  ["queenHarassed", "4k3/8/8/q7/8/8/8/2BK4", 10, 0, { knight: 1, bishopOrRook: 10 }],
  ["queenInLine", "3qk3/8/5n2/6B1/8/8/8/4K3", 1, 0, 1],
  ["queenInLine", "3qk3/4p3/8/6B1/8/8/8/4K3", 0, 0, 1],
  ["unguardedPiece", "r3k2b/8/8/8/8/8/8/RN2K3", 1, 2, 1],
  ["firstToStrike", "4k3/8/8/2n5/3P4/8/8/R3K3 w", 11, 0, { capture: 1, check: 10 }],
  ["firstToStrike", "4k3/8/8/2n5/3P4/8/8/R3K3 b", 0, 10, { capture: 1, check: 10 }],
  ["boxedKing", "6rk/6pp/8/8/8/8/8/K7", 0, 1, 1],
  ["pinned", "4k3/3pn3/8/1B6/8/8/8/4RK2", 0, 11, { pawn: 1, piece: 10 }],
  ["supportedCheck", QUEEN_AND_KNIGHT, 2, 0, { byQueen: 1, byPiece: 10 }],
  // Six attacks, two attackers, two squares that are weak and attacked twice, two checks and the
  // queen, less three pawns, are 30 points.
  ["kingDanger", QUEEN_AND_KNIGHT, Math.floor(30 ** 2 / 16), 0, 1],
  ["kingDanger", "4k3/8/8/8/3N4/8/8/4K3", 0, 0, 1],
  ["riskyCheck", "r5k1/5ppp/8/8/8/8/8/1K2R3", 1, 1, 1],
  [
    "kingFlank",
    "6k1/8/8/R7/8/8/8/K4R2",
    2108,
    0,
    { attacked: 1, attackedTwice: 100, massed: 1000 },
  ],
  ["airyKing", "q3k3/8/8/8/8/8/5P1P/6K1", 7, 0, 1],
  ["bookDraw", "k7/8/8/P7/8/8/8/4K3", -100, 0, BOOK],
  ["bookDraw", "k7/8/8/P7/8/8/8/2B1K3", -340, 0, BOOK],
  ["bookDraw", "k7/8/8/P7/8/8/8/4KB2", 0, 0, BOOK],
  ["bookDraw", "8/8/4k3/8/3KP3/8/8/8", -70, 0, BOOK],
  ["bookDraw", "4k3/R7/1r6/3KP3/8/8/8/8", -60, 0, BOOK],
  ["bookDraw", "1K1k4/1P6/8/8/8/8/r7/2R5", 0, 0, BOOK],
  ["bookDraw", "4k3/8/4P3/3K4/8/8/1n6/6N1", -50, 0, BOOK],
  ["bookDraw", "7K/8/8/8/4Q3/8/1kp5/8", -350, 0, BOOK],
  ["fewPawns", "4k3/8/8/8/8/8/PP6/4K3", -20, 0, { one: -50, two: -10 }],
  ["fewPawns", "r3k3/8/8/8/8/8/PP6/R3K3", 0, 0, -10],
  ["oneWing", "r5k1/5pp1/8/8/8/8/5PPP/R5K1", -20, 0, -20],
  ["oneWing", "r5k1/5pp1/8/8/8/8/P4PP1/R5K1", 0, 0, -20],
];

function termIn(fen, name, weights) {
  const position = Position.fromFen(fen);
  const { terms, score } = evaluate(position, { weights });
  expect(staticScore(position, { weights })).toBe(score);
  return terms.find((term) => term.name === name) ?? { white: 0, black: 0, findings: [] };
}

test.each(ARTICLE)("%s in %s", (name, fen, white, black) => {
  expect(termIn(fen, name, "article")).toMatchObject({ white, black });
});

test.each(ADDED)("%s in %s", (name, fen, white, black, weight) => {
  const terms = { ...builtInWeights("material").terms, [name]: weight };
  expect(termIn(fen, name, { format: 1, name: "probe", terms })).toMatchObject({ white, black });
});

test("every term is worked by hand, and defined in the docs", () => {
  const namesIn = (rows) => [...new Set(rows.map(([name]) => name))].sort();
  const all = Object.keys(builtInWeights("fitted").terms).sort();
  expect(namesIn(ARTICLE)).toEqual(Object.keys(builtInWeights("article").terms).sort());
  expect(namesIn([...ARTICLE, ...ADDED])).toEqual(all);
  const docs = readFileSync(
    new URL("../../../../docs/evaluation-terms.md", import.meta.url),
    "utf8",
  );
  expect(all.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
});

test("the kernel has a slot for each case of each term, and fitting has 11 bits for one", () => {
  const ends = TERMS.map(({ firstSlot, cases }) => firstSlot + Math.max(1, cases.length));
  expect(ends).toEqual([...TERMS.slice(1).map(({ firstSlot }) => firstSlot), SLOT_COUNT]);
  expect(SLOT_COUNT).toBeLessThanOrEqual(2 ** 11);
});

test("a finding names its squares and says what it means", () => {
  expect(termIn("4k3/7p/8/8/8/8/P1P1P3/4K3", "isolatedPawn", "article").findings).toEqual([
    {
      color: "white",
      centipawns: -48,
      squares: ["a2", "c2", "e2"],
      sentence: "White's pawns on a2, c2 and e2 are isolated: no pawn can ever guard them.",
    },
    {
      color: "black",
      centipawns: -12,
      squares: ["h7"],
      sentence: "Black's pawn on h7 is isolated: no pawn can ever guard it.",
    },
  ]);
});

test("the corner bishop is named, although the article gives it nothing", () => {
  const { findings } = termIn("4k3/8/8/8/8/8/8/B3K3", "cornerBishop", "article");
  expect(findings).toMatchObject([{ color: "white", centipawns: 0, squares: ["a1"] }]);
});

test("with no other piece a bishop is worth 2.5 pawns and a knight 2.25", () => {
  const { terms } = evaluate(Position.fromFen("4k3/7n/8/8/8/8/B7/4K3"));
  const pieceTerms = terms.filter(({ name }) => !/king/i.test(name));
  expect(pieceTerms.reduce((sum, { white }) => sum + white, 0)).toBe(250);
  expect(pieceTerms.reduce((sum, { black }) => sum + black, 0)).toBe(225);
});

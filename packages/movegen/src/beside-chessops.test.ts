// Seeded random games, with every answer compared to chessops's.
import { SQUARES } from "@plywise/core";
import { chessopsMoves, seededPicker } from "@plywise/tooling/random-games";
import { Chess, makeSquare, makeUci, opposite } from "chessops";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, Position } from "./index";

const names = (set) => [...set].map(makeSquare);
const inChessops = (position) => Chess.fromSetup(parseFen(position.toFen()).unwrap()).unwrap();

function expectedReason(theirs, repetitions) {
  if (theirs.isCheckmate()) return "checkmate";
  if (theirs.isStalemate()) return "stalemate";
  if (theirs.isInsufficientMaterial()) return "insufficientMaterial";
  if (theirs.halfmoves >= 150) return "seventyFiveMoves";
  return repetitions >= 5 ? "fivefoldRepetition" : undefined;
}

function compareMoves(ours, theirs) {
  const moves = ours.legalMoves();
  const spelled = moves.map((move) => [
    ours.formatUci(move, { chess960: true }),
    ours.formatSan(move),
  ]);
  const expected = chessopsMoves(theirs).map((move) => [makeUci(move), makeSan(theirs, move)]);
  expect(spelled.map(String).sort().join(" ")).toBe(expected.map(String).sort().join(" "));
  expect(ours.countLegalMoves()).toBe(expected.length);
  const misread = moves.filter((move, index) => {
    const forms = [...spelled[index], ours.formatUci(move), { ...move }];
    return forms.some((form) => ours.findMove(form) !== move);
  });
  expect(misread).toEqual([]);
}

function playBeside(start, seed, maxPlies) {
  const pick = seededPicker(seed);
  const game = new Game(start);
  const theirs = inChessops(start);
  const seen = [];
  while (game.plies < maxPlies) {
    const ours = game.position;
    const fen = makeFen(theirs.toSetup());
    seen.push(fen.split(" ", 4).join(" "));
    const repetitions = seen.filter((key) => key === seen.at(-1)).length;
    const square = pick(64);
    const attackers = theirs.kingAttackers(square, opposite(theirs.turn), theirs.board.occupied);
    const { checkers, blockers } = theirs.ctx();
    expect([
      ours.toFen(),
      Position.fromFen(fen).equals(ours),
      game.repetitions(),
      game.outcome()?.reason,
      ours.checkers(),
      ours.pins().map(({ pinned }) => pinned),
      ours.attackers(SQUARES[square], opposite(ours.turn)),
    ]).toEqual([
      fen,
      true,
      repetitions,
      expectedReason(theirs, repetitions),
      names(checkers),
      names(blockers.intersect(theirs.board[theirs.turn])),
      names(attackers),
    ]);
    compareMoves(ours, theirs);
    if (game.outcome()) return;
    const moves = chessopsMoves(theirs);
    const move = moves[pick(moves.length)];
    game.play(makeUci(move));
    theirs.play(move);
  }
}

test("whole standard games", () => {
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => playBeside(Position.initial(), seed, 1000)),
    { seed: 1, numRuns: 25 },
  );
});

test("Chess960 games with only kings, rooks, a queen and pawns, so that castling is common", () => {
  const property = fc.property(fc.noShrink(fc.nat(959)), fc.noShrink(fc.nat()), (number, seed) => {
    const setup = Position.chess960(number).toSetup();
    for (const [square, { role }] of Object.entries(setup.pieces)) {
      const isThinned = role === "pawn" && (square.charCodeAt(0) + seed) % 3 > 0;
      if (role === "knight" || role === "bishop" || (isThinned && square[1] === "2"))
        delete setup.pieces[square];
    }
    playBeside(Position.fromSetup(setup), seed, 20);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("games among many queens and knights, so that disambiguation is common", () => {
  const start = Position.fromFen("1nnqkqn1/PPP1q1PP/3q4/8/8/4Q3/ppp1Q1pp/1NNQKQN1 w - - 0 1");
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => playBeside(start, seed, 30)),
    { seed: 3, numRuns: 20 },
  );
});

test("of all pairs of squares, only the legal moves are accepted", () => {
  const pick = seededPicker(4);
  let position = Position.fromFen(
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  );
  for (let ply = 0; ply < 150 && position.countLegalMoves() > 0; ply++) {
    const moves = position.legalMoves();
    const legal = moves
      .filter(({ promotion }) => !promotion || promotion === "rook")
      .flatMap((move) => [position.formatUci(move), position.formatUci(move, { chess960: true })]);
    const tried = SQUARES.flatMap((from) => SQUARES.flatMap((to) => [from + to, `${from}${to}r`]));
    expect(tried.filter((uci) => position.isLegal(uci)).sort()).toEqual([...new Set(legal)].sort());
    position = position.play(moves[pick(moves.length)]);
  }
});

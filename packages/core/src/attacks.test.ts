import * as chessops from "chessops";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  attacks,
  between,
  bishopAttacks,
  COLORS,
  kingAttacks,
  knightAttacks,
  lineThrough,
  queenAttacks,
  ROLES,
  rookAttacks,
  SQUARES,
} from "./index";

const fromSet = (set) => (BigInt(set.hi >>> 0) << 32n) | BigInt(set.lo >>> 0);
const toSet = (bits) => new chessops.SquareSet(Number(bits & 0xffffffffn), Number(bits >> 32n));

test("every piece attacks what it does in chessops", () => {
  const bitboard = fc.bigInt(0n, 2n ** 64n - 1n);
  const property = fc.property(fc.nat(63), bitboard, bitboard, (index, some, others) => {
    for (const color of COLORS) {
      for (const role of ROLES) {
        const expected = chessops.attacks({ color, role }, index, toSet(some & others));
        expect(attacks({ color, role }, SQUARES[index], some & others)).toBe(fromSet(expected));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ["bishop", bishopAttacks, chessops.bishopAttacks],
  ["rook", rookAttacks, chessops.rookAttacks],
])("the %s's magic numbers hold for every set of blockers", (_, ours, theirs) => {
  const wrong = SQUARES.filter((square, index) => {
    const rays = fromSet(theirs(index, chessops.SquareSet.empty())) & ~0x8100000000000081n;
    let blockers = 0n;
    do {
      if (ours(square, blockers) !== fromSet(theirs(index, toSet(blockers)))) return true;
      blockers = (blockers - rays) & rays;
    } while (blockers);
    return false;
  });
  expect(wrong).toEqual([]);
});

test("lookups on an empty board agree with chessops", () => {
  for (const [a, from] of SQUARES.entries()) {
    expect(knightAttacks(from)).toBe(fromSet(chessops.knightAttacks(a)));
    expect(kingAttacks(from)).toBe(fromSet(chessops.kingAttacks(a)));
    expect(queenAttacks(from)).toBe(fromSet(chessops.queenAttacks(a, chessops.SquareSet.empty())));
    for (const [b, to] of SQUARES.entries()) {
      expect(between(from, to)).toBe(fromSet(chessops.between(a, b)));
      expect(lineThrough(from, to)).toBe(fromSet(chessops.ray(a, b)));
    }
  }
});

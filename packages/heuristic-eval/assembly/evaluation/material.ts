// What the pieces are worth, alone and in company, wherever they stand.
import { Bitboard, count, first, hasSeveral } from "@plywise/core/assembly/bitboard";
import { Term } from "../layout";
import { Camp, campOf, rivalOf } from "./camp";
import { coversBothColors } from "./geometry";
import { credit, creditEach } from "./ledger";
import { isBadBishop } from "./pieces";

const CLOSED = 0;
const OPEN = 1;
const LEAST_PAWNS_WHEN_CLOSED = 13;
const MOST_PAWNS_WHEN_OPEN = 8;

const LONE_KNIGHT = 0;
const LONE_BISHOP = 1;

/** In pawns. A larger lead wins with or without exchanges. */
const LARGEST_LEAD = 5;

function single(squares: Bitboard): Bitboard {
  return select<Bitboard>(0, squares, hasSeveral(squares));
}

function hasOnlyBadBishop(camp: Camp): bool {
  return single(camp.bishops) !== 0 && isBadBishop(first(camp.bishops), camp.pawns);
}

function bishopPairTerms<Side, Mode>(): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
  const pair = us.bishops;
  const pawns = count(us.pawns | them.pawns);
  return (
    credit<Side, Mode>(Term.bishopPair, 1, pair) +
    credit<Side, Mode>(Term.bishopPairUnopposed, <i32>!them.minors, pair) +
    credit<Side, Mode>(
      Term.bishopPairPawns,
      <i32>(pawns >= LEAST_PAWNS_WHEN_CLOSED),
      pair,
      CLOSED,
    ) +
    credit<Side, Mode>(Term.bishopPairPawns, <i32>(pawns <= MOST_PAWNS_WHEN_OPEN), pair, OPEN) +
    credit<Side, Mode>(Term.bishopPairAgainstBadBishop, <i32>hasOnlyBadBishop(them), pair)
  );
}

function minorTerms<Side, Mode>(): i32 {
  const us = campOf<Side>();
  if (us.force <= 3 && rivalOf<Side>().force <= 3) {
    // The article gives a lone minor's whole value, so nothing else adjusts it.
    return (
      creditEach<Side, Mode>(Term.loneMinor, us.knights, LONE_KNIGHT) +
      creditEach<Side, Mode>(Term.loneMinor, us.bishops, LONE_BISHOP)
    );
  }
  let score = creditEach<Side, Mode>(Term.endgameMinor, us.minors);
  score += creditEach<Side, Mode>(Term.endgameBishop, us.bishops);
  score += creditEach<Side, Mode>(Term.unpairedKnight, single(us.knights));
  if (coversBothColors(us.bishops)) return score + bishopPairTerms<Side, Mode>();
  return score + creditEach<Side, Mode>(Term.unpairedBishop, us.bishops);
}

/** Where one side has only bishops and the other only knights, the major pieces take sides. */
function partnerTerms<Side, Mode>(): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
  if (!(us.knights | them.bishops | us.queens | them.queens)) {
    const applies = us.rooks && us.bishops && them.rooks && them.knights;
    return applies ? credit<Side, Mode>(Term.rookAndBishop, 1, us.pieces) : 0;
  }
  if (us.bishops | them.knights) return 0;
  const applies = us.queens && us.knights && them.queens && them.bishops;
  return applies ? credit<Side, Mode>(Term.queenAndKnight, 1, us.queens | us.knights) : 0;
}

export function materialTerms<Side, Mode>(): i32 {
  const us = campOf<Side>();
  const them = rivalOf<Side>();
  const lead = us.force + count(us.pawns) - them.force - count(them.pawns);
  return (
    creditEach<Side, Mode>(Term.knight, us.knights) +
    creditEach<Side, Mode>(Term.bishop, us.bishops) +
    creditEach<Side, Mode>(Term.rook, us.rooks) +
    creditEach<Side, Mode>(Term.queen, us.queens) +
    creditEach<Side, Mode>(Term.endgameRook, us.rooks) +
    credit<Side, Mode>(Term.exchangesWhenAhead, max(0, min(lead, LARGEST_LEAD)), 0) +
    minorTerms<Side, Mode>() +
    partnerTerms<Side, Mode>()
  );
}

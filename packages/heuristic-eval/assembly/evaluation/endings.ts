// Endings in which the count of material misleads.
import { bit, count, first, hasSeveral } from "@plywise/core/assembly/bitboard";
import { Color } from "@plywise/core/assembly/color";
import { fileOf, rankOf, Square } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { bookDrawCase, NO_BOOK_DRAW } from "./book-draws";
import { Camp } from "./camp";
import {
  CORNERS,
  coversBothColors,
  fromEdge,
  kingDistance,
  QUEENSIDE,
  squaresColoredLike,
} from "./geometry";
import { credit, creditShare } from "./ledger";

const NOT_DRAWISH = -1;
const CANNOT_MATE = 0;
/** The next cases are one, two and three pawns. */
const NO_PAWNS = 1;
const MOST_DRAWISH_PAWNS = 3;
const OPPOSITE_BISHOPS = 5;
const OPPOSITE_BISHOPS_AND_PIECES = 6;

const FEW_PAWNS = 2;

function canForceMate(camp: Camp): bool {
  if (camp.majors || coversBothColors(camp.bishops)) return true;
  return count(camp.knights) + <i32>(camp.bishops !== 0) * 2 > 2;
}

/** Bishop and knight mate only in a corner of the bishop's colour; other pieces in any. */
function nearnessToCorner(king: Square, hunters: Camp): i32 {
  if (hunters.majors || !hunters.bishops || coversBothColors(hunters.bishops)) {
    return 6 - fromEdge(fileOf(king)) - fromEdge(rankOf(king));
  }
  const corner = first(CORNERS & squaresColoredLike(first(hunters.bishops)));
  return 2 * abs(7 - abs(fileOf(king) - fileOf(corner)) - rankOf(king));
}

/** Against a bare king: drive it to a corner, and come close. */
export function matingNet<Mode>(us: Camp): i32 {
  const them = us.rival;
  if (hasSeveral(them.all) || !canForceMate(us)) return 0;
  const steps = nearnessToCorner(them.king, us) + 7 - kingDistance(us.king, them.king);
  return credit<Mode>(us, Term.matingNet, steps, bit(them.king));
}

function drawishCase(us: Camp, them: Camp): i32 {
  if (!us.pawns) {
    if (!canForceMate(us)) return CANNOT_MATE;
    return us.force - them.force <= 3 ? NO_PAWNS : NOT_DRAWISH;
  }
  const bishops = us.bishops | them.bishops;
  if (count(us.bishops) === 1 && count(them.bishops) === 1 && coversBothColors(bishops)) {
    return (us.pieces | them.pieces) === bishops ? OPPOSITE_BISHOPS : OPPOSITE_BISHOPS_AND_PIECES;
  }
  const pawns = count(us.pawns);
  const isHeld = them.force > 0 && us.force <= them.force && pawns <= MOST_DRAWISH_PAWNS;
  return isHeld ? NO_PAWNS + pawns : NOT_DRAWISH;
}

function isOnOneWing(us: Camp, them: Camp): bool {
  const pawns = us.pawns | them.pawns;
  if (pawns & QUEENSIDE && pawns & ~QUEENSIDE) return false;
  return us.pawns !== 0 && them.pawns !== 0 && them.force > 0 && us.force - them.force < 3;
}

/** What is left of the side's `lead` by all other terms, once each reason to expect a draw has had its share. */
export function leadLeft<Mode>(us: Camp, lead: i32, turn: Color): i32 {
  const them = us.rival;
  const drawish = drawishCase(us, them);
  if (drawish !== NOT_DRAWISH)
    lead += creditShare<Mode>(us, Term.drawishEnding, lead, us.pieces | us.pawns, drawish);
  else if (us.pawns && count(us.pawns) <= FEW_PAWNS)
    lead += creditShare<Mode>(us, Term.fewPawns, lead, us.pawns, count(us.pawns) - 1);
  const book = bookDrawCase(us, them, turn);
  if (book !== NO_BOOK_DRAW)
    lead += creditShare<Mode>(us, Term.bookDraw, lead, bit(them.king), book);
  if (isOnOneWing(us, them)) lead += creditShare<Mode>(us, Term.oneWing, lead, us.pawns, 0);
  return lead;
}

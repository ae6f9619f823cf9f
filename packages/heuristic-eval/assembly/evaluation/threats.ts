import {
  bishopAttacks,
  diagonalRays,
  kingAttacks,
  knightAttacks,
  rookAttacks,
  straightRays,
} from "@plywise/core/assembly/attacks";
import { Bitboard, count, first } from "@plywise/core/assembly/bitboard";
import { Board } from "@plywise/core/assembly/board";
import { loneBlockers, pinnedPieces } from "@plywise/movegen/assembly/threats";
import { Term } from "../layout";
import { Camp } from "./camp";
import { advance, ownRank, sideways } from "./geometry";
import { credit, creditEach } from "./ledger";
import { PawnStructure } from "./pawn-structure";

// The cases of `threat` are the first three, and `pressure` has two for each of the last four.
const BY_PAWN = 0;
const BY_MINOR = 1;
const BY_ROOK = 2;
const BY_QUEEN = 3;
const BY_KING = 4;

const ON_PAWN = 0;
const ON_PIECE = 1;

const WITH_KNIGHT = 0;
const WITH_SLIDER = 1;

/** The other case of `firstToStrike` is a check, in `king-attack.ts`. */
const BY_CAPTURE = 0;

function pressure<Mode>(us: Camp, by: i32, attacks: Bitboard): i32 {
  const them = us.rival;
  const targets = attacks & ~them.pawnAttacks;
  const which = 2 * (by - BY_MINOR);
  return (
    creditEach<Mode>(us, Term.pressure, targets & them.pawns, which + ON_PAWN) +
    creditEach<Mode>(us, Term.pressure, targets & them.minors, which + ON_PIECE)
  );
}

/** What the side can do to an only queen. */
function queenThreats<Mode>(us: Camp, occupied: Bitboard): i32 {
  const them = us.rival;
  if (count(them.queens) !== 1) return 0;
  const queen = first(them.queens);
  const open = ~us.all & ~them.pawnAttacks;
  const jumps = us.knightAttacks & knightAttacks(queen) & (us.doubleAttacks | ~them.attacks);
  const slides =
    (us.bishopAttacks & bishopAttacks(queen, occupied)) |
    (us.rookAttacks & rookAttacks(queen, occupied));
  const snipers = (diagonalRays(queen) & us.bishops) | (straightRays(queen) & us.rooks);
  const screens = loneBlockers(queen, snipers, occupied);
  return (
    creditEach<Mode>(us, Term.queenHarassed, jumps & open, WITH_KNIGHT) +
    creditEach<Mode>(us, Term.queenHarassed, slides & open & us.doubleAttacks, WITH_SLIDER) +
    creditEach<Mode>(us, Term.queenInLine, screens & (us.pieces | them.pieces))
  );
}

function pawnPushThreats<Mode>(us: Camp, empty: Bitboard): i32 {
  const them = us.rival;
  const safe = ~them.pawnAttacks & (us.attacks | ~them.attacks);
  const steps = advance(us.color, us.pawns) & empty;
  const pushes = (steps | (advance(us.color, steps & ownRank(us.color, 2)) & empty)) & safe;
  const targets = them.pieces & sideways(advance(us.color, pushes));
  return creditEach<Mode>(us, Term.pawnPushThreat, targets);
}

export function threatTerms<Mode>(us: Camp, board: Board, structure: PawnStructure): i32 {
  const them = us.rival;
  const loose = them.attacks & ~us.attacks;
  const outnumbered = them.doubleAttacks & us.attacks & ~(us.doubleAttacks | us.pawnAttacks);
  const minorAttacks = us.knightAttacks | us.bishopAttacks;
  const pieceAttacks = minorAttacks | us.rookAttacks | us.queenAttacks;
  const exposed = structure.backward & them.pawns & ~structure.files(us.color);
  const pinned = pinnedPieces(board, us.color);
  const byPawn = them.pieces & us.pawnAttacks;
  const byMinor = them.majors & minorAttacks;
  const byRook = them.queens & us.rookAttacks;
  const prey = byPawn | byMinor | byRook;
  const canStrike = <i32>(board.turn === us.color) & <i32>(prey !== 0);
  return (
    creditEach<Mode>(us, Term.unguardedPiece, (us.minors | us.rooks) & ~us.attacks) +
    creditEach<Mode>(us, Term.hangingPiece, us.pieces & loose) +
    creditEach<Mode>(us, Term.loosePawn, us.pawns & loose) +
    creditEach<Mode>(us, Term.outnumbered, (us.pawns | us.pieces) & outnumbered) +
    creditEach<Mode>(us, Term.pinned, pinned & us.pawns, ON_PAWN) +
    creditEach<Mode>(us, Term.pinned, pinned & us.pieces, ON_PIECE) +
    creditEach<Mode>(us, Term.backwardPawnAttack, exposed & pieceAttacks) +
    creditEach<Mode>(us, Term.threat, byPawn, BY_PAWN) +
    creditEach<Mode>(us, Term.threat, byMinor, BY_MINOR) +
    creditEach<Mode>(us, Term.threat, byRook, BY_ROOK) +
    credit<Mode>(us, Term.firstToStrike, canStrike, prey, BY_CAPTURE) +
    pressure<Mode>(us, BY_MINOR, minorAttacks) +
    pressure<Mode>(us, BY_ROOK, us.rookAttacks) +
    pressure<Mode>(us, BY_QUEEN, us.queenAttacks) +
    pressure<Mode>(us, BY_KING, kingAttacks(us.king)) +
    queenThreats<Mode>(us, board.occupied) +
    pawnPushThreats<Mode>(us, ~board.occupied)
  );
}

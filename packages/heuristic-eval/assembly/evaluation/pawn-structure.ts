// The terms that depend on the pawns alone. Few moves change those, so their sum is cached.
import { Bitboard, bit, first, has, withoutFirst } from "@plywise/core/assembly/bitboard";
import { Color } from "@plywise/core/assembly/color";
import { GOLDEN_GAMMA } from "@plywise/core/assembly/hash";
import { BLACK, PAWN, WHITE } from "@plywise/core/assembly/layout";
import { fileOf } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { Camp, campOf } from "./camp";
import {
  aheadOf,
  behind,
  CENTRE_FILES,
  filesOf,
  fromEdge,
  ownRankOf,
  ROOK_FILES,
  retreat,
  sideways,
} from "./geometry";
import { credit, creditEach, isExplaining } from "./ledger";
import { placement } from "./placement";

@unmanaged
export class PawnStructure {
  whitePawns: Bitboard;
  blackPawns: Bitboard;
  /** Of both colours, like `backward`. */
  passed: Bitboard;
  backward: Bitboard;
  whiteFiles: Bitboard;
  blackFiles: Bitboard;
  /** The phase plus one, so that a cleared entry matches nothing. */
  stamp: i32;
  /** For White. */
  score: i32;

  /** The files on which a side has a pawn. */
  files(color: Color): Bitboard {
    return select<Bitboard>(this.blackFiles, this.whiteFiles, color);
  }

  get openFiles(): Bitboard {
    return ~(this.whiteFiles | this.blackFiles);
  }
}

const STRUCTURE_BYTES = 64;
const CACHE_BITS = 11;
const CACHE = memory.data(STRUCTURE_BYTES << CACHE_BITS, 64);

/** For new weights. Otherwise the cache never changes an answer, since it compares whole keys. */
export function forgetPawnStructures(): void {
  memory.fill(CACHE, 0, STRUCTURE_BYTES << CACHE_BITS);
}

function pawnTerms<Mode>(us: Camp, structure: PawnStructure): i32 {
  const them = us.rival;
  const pawns = us.pawns;
  const isolated = pawns & ~sideways(structure.files(us.color));
  const supportable = sideways(pawns | aheadOf(us.color, pawns));
  const backward = pawns & ~isolated & ~supportable & retreat(us.color, them.pawnAttacks);
  const passed = pawns & ~behind(us.color, pawns | them.pawns | sideways(them.pawns));
  const connected = pawns & (us.pawnAttacks | sideways(pawns));
  structure.backward |= backward;
  structure.passed |= passed;

  let score = creditEach<Mode>(us, Term.pawn, pawns);
  score += creditEach<Mode>(us, Term.rookPawn, pawns & ROOK_FILES);
  score += creditEach<Mode>(us, Term.doubledPawn, pawns & aheadOf(us.color, pawns));
  score += creditEach<Mode>(us, Term.backwardPawn, backward);
  for (let rest = pawns; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const pawn = bit(square);
    const steps = ownRankOf(us.color, square) - 1;
    const centralSteps = steps * <i32>has(CENTRE_FILES, square);
    score += placement<Mode>(us, PAWN, square);
    score += credit<Mode>(us, Term.centralPawnAdvance, centralSteps, pawn);
    score += creditEach<Mode>(us, Term.isolatedPawn, pawn & isolated, fromEdge(fileOf(square)));
    score += creditEach<Mode>(us, Term.connectedPawn, pawn & connected, steps);
    score += creditEach<Mode>(us, Term.passedPawn, pawn & passed, steps);
  }
  return score;
}

export function pawnStructure<Mode>(phase: i32): PawnStructure {
  const white = campOf(WHITE).pawns;
  const black = campOf(BLACK).pawns;
  const mixed = (white * GOLDEN_GAMMA + rotr<u64>(black, 29) + phase) * GOLDEN_GAMMA;
  const index = <usize>(mixed >> (64 - CACHE_BITS));
  const structure = changetype<PawnStructure>(CACHE + index * STRUCTURE_BYTES);
  const isKnown =
    structure.whitePawns === white &&
    structure.blackPawns === black &&
    structure.stamp === phase + 1;
  if (isKnown && !isExplaining<Mode>()) return structure;

  structure.whitePawns = white;
  structure.blackPawns = black;
  structure.stamp = phase + 1;
  structure.whiteFiles = filesOf(white);
  structure.blackFiles = filesOf(black);
  structure.passed = 0;
  structure.backward = 0;
  structure.score = 0;
  for (let color = WHITE; color <= BLACK; color++) {
    structure.score += campOf(color).sign * pawnTerms<Mode>(campOf(color), structure);
  }
  return structure;
}

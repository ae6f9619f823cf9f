// What is known of the last plies from recent positions, so that transpositions are searched once.
import { Board } from "@plywise/core/assembly/board";
import { hashOf } from "@plywise/core/assembly/hash";
import { PACKED_BOARD_WORDS, PACKED_IDENTITY_WORDS } from "@plywise/core/assembly/layout";
import { PackedBoard, pack } from "@plywise/core/assembly/packed-board";
import { MAX_MOVES } from "@plywise/movegen/assembly/layout";

const TERM_BYTES = 8;
const TAIL_BYTES = 64;
const STORE_BYTES = TERM_BYTES << 20;
/** A tail has at most one term for each line up to its last ply. */
const LARGEST_TAIL_BYTES = MAX_MOVES * MAX_MOVES * TERM_BYTES;
const PACKED = memory.data(PACKED_BOARD_WORDS * 4, 16);

/** Mating lines, each of which is played with a probability of one in `product`. */
@unmanaged
export class Term {
  product: u32;
  mates: u32;

  get next(): Term {
    return changetype<Term>(changetype<usize>(this) + TERM_BYTES);
  }
}

/** A position, and the terms of all its lines that mate in a given number of plies. */
@unmanaged
export class Tail extends PackedBoard {
  firstTerm: Term;
  endOfTerms: Term;

  /** It compares the whole position: an exact result cannot rest on a hash. */
  isFor(board: Board): bool {
    pack(board, changetype<PackedBoard>(PACKED));
    let difference = 0;
    for (let offset = 0; offset < PACKED_IDENTITY_WORDS * 4; offset += 4) {
      difference |= load<i32>(changetype<usize>(this) + offset) ^ load<i32>(PACKED + offset);
    }
    return difference === 0;
  }
}

/** Tails of one length, in memory of a fixed size. A new one takes the slot of an old one. */
@unmanaged
export class TailMemo {
  private tails: usize;
  private slots: usize;
  private terms: usize;
  private freeTerm: Term;

  constructor(slotBits: i32) {
    const slots: usize = 1 << slotBits;
    // A tail then fills one cache line.
    this.tails = (heap.alloc((slots + 1) * TAIL_BYTES) + TAIL_BYTES) & -TAIL_BYTES;
    const terms = heap.alloc(STORE_BYTES);
    this.slots = slots;
    this.terms = terms;
    this.freeTerm = changetype<Term>(terms);
  }

  slotOf(board: Board): Tail {
    return changetype<Tail>(this.tails + (<usize>hashOf(board) & (this.slots - 1)) * TAIL_BYTES);
  }

  /** Gives a slot to a position, with no terms yet. If their store is full, all is forgotten. */
  begin(tail: Tail, board: Board): void {
    if (changetype<usize>(this.freeTerm) + LARGEST_TAIL_BYTES > this.terms + STORE_BYTES) {
      memory.fill(this.tails, 0, this.slots * TAIL_BYTES);
      this.freeTerm = changetype<Term>(this.terms);
    }
    pack(board, tail);
    tail.firstTerm = this.freeTerm;
    tail.endOfTerms = this.freeTerm;
  }

  /** Adds a term to the tail that was begun last. */
  append(tail: Tail, product: u32, mates: u32): void {
    this.freeTerm.product = product;
    this.freeTerm.mates = mates;
    this.freeTerm = this.freeTerm.next;
    tail.endOfTerms = this.freeTerm;
  }
}

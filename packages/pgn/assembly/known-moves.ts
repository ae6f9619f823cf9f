// The moves that have been met, by their spelling. Slots hold only indices, and the moves lie in the
// order in which they came: so the common ones stay in the processor's cache.
import { GOLDEN_GAMMA } from "@plywise/core/assembly/hash";
import { Notation } from "@plywise/movegen/assembly/notation";

@unmanaged
export class KnownMove {
  spelling: u64;
  notation: Notation;
  /** The bytes of the move, and the NAG that any after them spell. */
  moveBytes: u16;
  nag: u16;
}

const SLOT_BITS = 15;
const SLOT_BYTES = 2;
const KNOWN_MOVE_BYTES = 16;
const SLOTS = memory.data(SLOT_BYTES << SLOT_BITS, 4);
/** One for each slot, after a blank one at which the empty slots point. */
const KNOWN_MOVES = memory.data(KNOWN_MOVE_BYTES * (1 + (1 << SLOT_BITS)), 16);

let lastIndex = 0;

/** A spelling is in this slot or, if an earlier one has it, in its twin. */
function slotOf(spelling: u64): usize {
  return <usize>((spelling * GOLDEN_GAMMA) >> (64 - SLOT_BITS)) * SLOT_BYTES;
}

function twinOf(slot: usize): usize {
  return slot ^ SLOT_BYTES;
}

function indexIn(slot: usize): usize {
  return load<u16>(slot, SLOTS);
}

function moveIn(slot: usize): KnownMove {
  return changetype<KnownMove>(KNOWN_MOVES + indexIn(slot) * KNOWN_MOVE_BYTES);
}

/** If the spelling is not known, the move that this gives has another. */
export function lookUpMove(spelling: u64): KnownMove {
  const known = moveIn(slotOf(spelling));
  return known.spelling === spelling ? known : moveIn(twinOf(slotOf(spelling)));
}

/** The move to fill in for a spelling. It may take another's place. */
export function claimMove(spelling: u64): KnownMove {
  const slot = indexIn(slotOf(spelling)) ? twinOf(slotOf(spelling)) : slotOf(spelling);
  if (!indexIn(slot)) store<u16>(slot, ++lastIndex, SLOTS);
  const known = moveIn(slot);
  known.spelling = spelling;
  return known;
}

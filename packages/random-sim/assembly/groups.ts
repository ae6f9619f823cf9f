// Mates are grouped by their product of fan-outs, so that JavaScript, which has the big integers,
// hears of a group once and not of every line.
import { GOLDEN_GAMMA } from "@plywise/core/assembly/hash";

/** Imported. Each of these mates has a probability of one in `head * tail`. */
declare function addMates(mates: u64, head: u64, tail: u64): void;

@unmanaged
class Group {
  product: u64;
  mates: u64;

  flush(): void {
    if (this.mates) addMates(this.mates, this.product, 1);
    this.mates = 0;
  }
}

const GROUP_BYTES = 16;
const SLOT_BITS = 18;
const GROUPS = heap.alloc(GROUP_BYTES << SLOT_BITS);

function groupAt(slot: usize): Group {
  return changetype<Group>(GROUPS + slot * GROUP_BYTES);
}

export function groupMates(mates: u64, head: u64, tail: u64): void {
  const mayOverflow = clz(head) + clz(tail) < 64;
  if (mayOverflow) {
    addMates(mates, head, tail);
    return;
  }
  const product = head * tail;
  const group = groupAt(<usize>((product * GOLDEN_GAMMA) >> (64 - SLOT_BITS)));
  if (group.product !== product) group.flush();
  group.product = product;
  group.mates += mates;
}

export function flushGroups(): void {
  for (let slot = 0; slot < 1 << SLOT_BITS; slot++) groupAt(slot).flush();
}

// Prints `assembly/magics.ts`. The search is seeded, so it always finds the same numbers.
type Step = readonly [files: number, ranks: number];

const BISHOP_STEPS: Step[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

let state = 1n;

/** Marsaglia's xorshift. */
function random(): bigint {
  state ^= BigInt.asUintN(64, state << 13n);
  state ^= state >> 7n;
  state ^= BigInt.asUintN(64, state << 17n);
  return state;
}

/** The squares of a ray as single bits, nearest first. */
function ray(square: number, [files, ranks]: Step): bigint[] {
  const file = (square % 8) + files;
  const rank = (square >> 3) + ranks;
  if (file < 0 || file > 7 || rank < 0 || rank > 7) return [];
  return [1n << BigInt(rank * 8 + file), ...ray(rank * 8 + file, [files, ranks])];
}

function attacks(rays: bigint[][], occupied: bigint): bigint {
  let reached = 0n;
  for (const squares of rays) {
    for (const square of squares) {
      reached |= square;
      if (occupied & square) break;
    }
  }
  return reached;
}

function findMagic(square: number): bigint {
  const rays = BISHOP_STEPS.map((step) => ray(square, step));
  const blockers = rays.flatMap((squares) => squares.slice(0, -1));
  let subsets = [0n];
  for (const blocker of blockers) subsets = subsets.flatMap((subset) => [subset, subset | blocker]);
  const cases = subsets.map((occupied) => ({ occupied, answer: attacks(rays, occupied) }));
  const shift = BigInt(64 - blockers.length);
  for (;;) {
    // Numbers with few bits set succeed far more often.
    const magic = random() & random() & random();
    const answers = new Map<number, bigint>();
    const fits = cases.every(({ occupied, answer }) => {
      const index = Number(BigInt.asUintN(64, occupied * magic) >> shift);
      if (!answers.has(index)) answers.set(index, answer);
      return answers.get(index) === answer;
    });
    if (fits) return magic;
  }
}

const magics = Array.from({ length: 64 }, (_, square) => findMagic(square));
const literals = magics.map((magic) => `0x${magic.toString(16).padStart(16, "0")}`);
console.log(
  "// One multiplier per square, from a1 to h8, as `scripts/find-magics.ts` prints them.",
);
console.log(`\nexport const BISHOP_MAGICS = memory.data<u64>([${literals.join(", ")}]);`);

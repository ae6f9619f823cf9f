import { Bitboard, count, first, withoutFirst } from "./bitboard";
import { Square } from "./square";

const EACH_BYTE: u64 = 0x0101010101010101;
const TOP_BITS: u64 = EACH_BYTE << 7;
/** By a rank's squares and an index among them: that square's file. */
const NTH_FILES = memory.data(256 * 8);
for (let files = 0; files < 256; files++) {
  let entry = files << 3;
  for (let rest = <Bitboard>files; rest; rest = withoutFirst(rest)) {
    store<u8>(entry++, first(rest), NTH_FILES);
  }
}

/** In each byte, the number of squares on that rank. */
function countsByRank(squares: Bitboard): u64 {
  const pairs = squares - ((squares >> 1) & (EACH_BYTE * 0x55));
  const fours = (pairs & (EACH_BYTE * 0x33)) + ((pairs >> 2) & (EACH_BYTE * 0x33));
  return (fours + (fours >> 4)) & (EACH_BYTE * 0x0f);
}

/** The square at `index`, counted from the lowest. A loop would end where no processor can predict. */
export function nthSquare(squares: Bitboard, index: i32): Square {
  const runningCounts = countsByRank(squares) * EACH_BYTE;
  // A byte keeps its top bit if the squares up to its rank are no more than `index`.
  const rankStart = count((((<u64>index * EACH_BYTE) | TOP_BITS) - runningCounts) & TOP_BITS) << 3;
  const skipped = <i32>((runningCounts << 8) >> rankStart) & 0xff;
  const files = <i32>(squares >> rankStart) & 0xff;
  return rankStart + load<u8>((files << 3) + index - skipped, NTH_FILES);
}

import { bit } from "@plywise/core/assembly/bitboard";
import { Role } from "@plywise/core/assembly/board";
import { fileOf, Square } from "@plywise/core/assembly/square";
import { Term } from "../layout";
import { Camp } from "./camp";
import { fromEdge, ownRankOf } from "./geometry";
import { credit } from "./ledger";

const FIRST_FILE_CASE = 8;

/** A piece-square table as a rank's weight plus a file's: 12 numbers need less data than 64. */
export function placement<Mode>(us: Camp, role: Role, square: Square): i32 {
  const term = Term.pawnPlacement + role;
  return (
    credit<Mode>(us, term, 1, bit(square), ownRankOf(us.color, square)) +
    credit<Mode>(us, term, 1, bit(square), FIRST_FILE_CASE + fromEdge(fileOf(square)))
  );
}

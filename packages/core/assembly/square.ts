export type Square = i32;

export function squareAt(file: i32, rank: i32): Square {
  return (rank << 3) | file;
}

export function fileOf(square: Square): i32 {
  return square & 7;
}

export function rankOf(square: Square): i32 {
  return square >> 3;
}

export function isOnBoard(file: i32, rank: i32): bool {
  return <u32>(file | rank) < 8;
}

// Drives the kernel's retrograde analysis, which `assembly/retrograde.ts` explains.
import type { Exports } from "./kernel.generated";

/** Few enough that a step takes a few milliseconds. */
const ROWS_PER_STEP = 512;

/** The first row of each slice, so ordered that pawn moves lead to earlier slices. */
function sliceStarts(calls: Exports): number[] {
  const rows = calls.rowsPerSlice();
  const starts = Array.from({ length: calls.tableRows() / rows }, (_, slice) => slice * rows);
  return starts.sort((a, b) => calls.pawnAdvance(b) - calls.pawnAdvance(a));
}

/**
 * Solves the selected table in short steps. It must be selected again before each of them, and
 * since the kernel has one workspace, no other table may be solved meanwhile.
 */
export function* solve(calls: Exports): Generator<void, void> {
  for (const start of sliceStarts(calls)) {
    const end = start + calls.rowsPerSlice();
    calls.openSlice(start);
    for (let row = start; row < end; row += ROWS_PER_STEP) {
      calls.seedRows(row, Math.min(row + ROWS_PER_STEP, end));
      yield;
    }
    for (let ply = calls.nextPly(0); ply >= 0; ply = calls.nextPly(ply + 1)) {
      calls.solvePly(start, ply);
      yield;
    }
    calls.closeSlice(start);
  }
}

import { bestLine, probe, rankMoves, type Verdict } from "@plywise/krk-tablebase";
import type { Position } from "@plywise/movegen";
import { formatTable, print, printJson } from "../../output";
import { formatMoveNumber, formatStanding, formatVerdict, SIDE_NAMES } from "./wording";

function headline(position: Position, verdict: Verdict): string {
  const standing = position.isStalemate() ? "stalemate" : formatStanding(verdict, position.turn);
  return `${SIDE_NAMES[position.turn]} to move: ${standing}.`;
}

function formatLine({ turn, fullmoves }: Position, line: string[]): string {
  const skipped = turn === "black" ? 1 : 0;
  const numbered = line.map((san, index) => {
    const ply = index + skipped;
    if (ply % 2 === 0) return `${formatMoveNumber(fullmoves + ply / 2, "white")} ${san}`;
    return index === 0 ? `${formatMoveNumber(fullmoves, "black")} ${san}` : san;
  });
  return numbered.join(" ");
}

/** Prints the answer for a position whose tables are loaded. */
export function printPosition(position: Position, json: boolean | undefined): Promise<void> {
  const verdict = probe(position);
  const ranked = rankMoves(position);
  const line = bestLine(position);
  if (json) {
    const best = ranked.filter(({ isBest }) => isBest).map(({ san }) => san);
    const moves = ranked.map(({ san, result, plies }) => ({ san, result, plies }));
    return printJson({ ...verdict, best, line, moves, fen: position.toFen() });
  }
  const groups = new Map<string, string[]>();
  for (const move of ranked) {
    groups.set(formatVerdict(move), [...(groups.get(formatVerdict(move)) ?? []), move.san]);
  }
  const rows = [...groups].map(([outcome, sans]) => [outcome, sans.join(" ")]);
  return print(
    position.toFen(),
    headline(position, verdict),
    ...(line.length > 0 ? [formatLine(position, line)] : []),
    ...(rows.length > 0 ? ["", formatTable(["Result", "Moves"], rows)] : []),
    "",
  );
}

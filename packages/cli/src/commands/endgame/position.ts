import { bestLine, probe, rankMoves, type Verdict } from "@plywise/krk-tablebase";
import type { Position } from "@plywise/movegen";
import { print, printJson } from "../../output";
import { formatTable } from "../../table";
import { numberedLine, SIDE_NAMES } from "../../wording";
import { formatStanding, formatVerdict } from "./wording";

function headline(position: Position, verdict: Verdict): string {
  const standing = position.isStalemate() ? "stalemate" : formatStanding(verdict, position.turn);
  return `${SIDE_NAMES[position.turn]} to move: ${standing}.`;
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
    ...(line.length > 0 ? [numberedLine(position, line)] : []),
    ...(rows.length > 0 ? ["", formatTable({ head: ["Result", "Moves"], rows })] : []),
    "",
  );
}

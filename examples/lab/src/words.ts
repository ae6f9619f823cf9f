import type { Game, OutcomeOptions } from "@plywise/movegen";
import type { Tags } from "@plywise/pgn";
import { numberedMove } from "@plywise/report/text";

export const SIDES = { white: "White", black: "Black" };
export const UNNAMED = ["White (unnamed)", "Black (unnamed)"];

/** White's name and Black's. One that the game lacks gets a stand-in, so that it can be picked. */
export function playersOf({ White = "", Black = "" }: Tags): [white: string, black: string] {
  const names = [White, Black].map((name, side) =>
    /[\p{L}\p{N}]/u.test(name) ? name : UNNAMED[side],
  );
  return names as [string, string];
}

/** `insufficientMaterial` as "insufficient material". */
export function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

const REASONS: Record<string, string> = {
  fiftyMoves: "the 50-move rule",
  seventyFiveMoves: "the 75-move rule",
};

/** The last move, and who is to move or how the game ended. */
export function stateOf(game: Game, options?: OutcomeOptions): string {
  const { before, san = "" } = game.history().at(-1) ?? {};
  const after = before
    ? `${numberedMove({ moveNumber: before.fullmoves, color: before.turn, san })}. `
    : "";
  const outcome = game.outcome(options);
  if (!outcome) return `${after}${SIDES[game.position.turn]} to move.`;
  const result = outcome.winner ? `${SIDES[outcome.winner]} wins` : "Drawn";
  return `${after}${result} by ${REASONS[outcome.reason] ?? spaced(outcome.reason)}.`;
}

/** The packages advise a programmer. The page has none of the entries and options that they name. */
const REWORDINGS: [RegExp, string][] = [
  [/, which @plywise\/.*/, "; unpack it first"],
  [/ \(name its encoding\), or UTF-32/, ", or UTF-32; save it as UTF-8"],
  [/; read a file with fromFiles.*/, "; choose that file instead"],
  [/; fetch the file with git lfs pull/, "; download the file itself"],
  [/another language: .*/, "another language, and this page reads only English ones"],
];

export function inPageWords(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return REWORDINGS.reduce((text, [advice, ours]) => text.replace(advice, ours), message);
}

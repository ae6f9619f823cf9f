import { FILES, RANKS, type Square, squareAt } from "./square";

/** The board from White's side, with one character on each square. */
export function drawDiagram(characterAt: (square: Square) => string): string {
  const rows = RANKS.toReversed().map((rank) => {
    return `${rank} ${FILES.map((file) => characterAt(squareAt(file, rank))).join(" ")}`;
  });
  return [...rows, `  ${FILES.join(" ")}`].join("\n");
}

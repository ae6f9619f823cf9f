// A game tree as a list of moves to pick from, with each variation indented after the move it replaces.
import type { GameNode } from "@plywise/pgn";
import { numberedMove } from "@plywise/report/text";
import { attempt, byId, element, scrollToCurrent, write } from "./page";

/** `label` stands for the position before the moves. */
export function showMoves(
  id: string,
  { label, root, current }: { label: string; root: GameNode; current: GameNode | undefined },
  pick: (node: GameNode) => unknown,
): void {
  function button(node: GameNode, text: string): HTMLElement {
    const made = element("button", text);
    made.setAttribute("aria-current", String(node === current));
    made.onclick = () => attempt(() => pick(node));
    return made;
  }

  function line(first: GameNode | undefined): HTMLElement[] {
    const parts: HTMLElement[] = [];
    for (let node = first; node?.parent; node = node.next) {
      const { san = "", parent, comments } = node;
      const { turn: color, fullmoves: moveNumber } = parent.position;
      const followsWhite = color === "black" && parts.at(-1) instanceof HTMLButtonElement;
      parts.push(button(node, followsWhite ? san : numberedMove({ moveNumber, color, san })));
      parts.push(...comments.map((comment) => element("small", comment)));
      if (parent.next !== node) continue;
      parts.push(...parent.children.slice(1).map((rival) => element("div", ...line(rival))));
    }
    return parts;
  }

  const list = byId(id);
  const hadFocus = list.contains(document.activeElement);
  const notes = root.comments.map((comment) => element("small", comment));
  write(id, button(root, label), ...notes, ...line(root.next));
  scrollToCurrent(id);
  if (hadFocus)
    list.querySelector<HTMLElement>('[aria-current="true"]')?.focus({ preventScroll: true });
}
